package org.gibbsblocks.tables.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Settings;

/**
 * Which column of one table plays which role: the one that a setting names, else the one that the
 * model table remembers, else the one whose name fits best. Where two fit equally, it stops and
 * names both. A column plays one role, so a guess passes over those that are spoken for.
 */
public final class ColumnRoles {
  private static final int MOST_NAMES_LISTED = 8;

  private final Header header;
  private final Settings settings;
  private final Map<String, String> remembered = new LinkedHashMap<>();
  private final Map<Field, String> roleOf = new LinkedHashMap<>();

  /** Two columns that only make sense together, such as the ends of an edge. */
  public record Pair(Field first, Field second) {}

  /** Names that go together, such as from and to. */
  public record Partners(String first, String second) {}

  public ColumnRoles(Header header, Settings settings) {
    this.header = header;
    this.settings = settings;
  }

  public Header header() {
    return header;
  }

  /** What a model table says of a setting's column. It counts where the table has that column. */
  public ColumnRoles remember(ColumnSetting setting, String columnName) {
    remembered.put(setting.key(), columnName);
    return this;
  }

  /** The column that the setting or the model table names. It is not given its role yet. */
  public Optional<Field> stated(ColumnSetting setting) {
    String chosen = settings.get(setting);
    if (!chosen.isEmpty()) {
      return Optional.of(header.field(chosen, setting.key()));
    }
    return Optional.ofNullable(remembered.get(setting.key()))
        .flatMap(header::find)
        .filter(field -> !settings.namedColumns(header).contains(field))
        .filter(field -> mayPlay(field, setting.role()));
  }

  /** The columns that fit best, without giving any a role: none, one, or several that tie. */
  public List<Field> candidates(ColumnSetting setting) {
    ColumnGuess guess = setting.guess();
    return stated(setting)
        .map(List::of)
        .orElseGet(() -> guess == null ? List.of() : candidates(guess));
  }

  public List<Field> candidates(ColumnGuess guess) {
    return guess.bestAmong(header, open(guess.name()));
  }

  /** Gives the role to its column, if there is one. */
  public Optional<Field> find(ColumnSetting setting) {
    ColumnGuess guess = setting.guess();
    return stated(setting)
        .map(field -> assign(setting.role(), field))
        .or(() -> guess == null ? Optional.empty() : find(guess));
  }

  /** For a role that no setting chooses. */
  public Optional<Field> find(ColumnGuess guess) {
    List<Field> best = candidates(guess);
    if (best.size() > 1) {
      throw ambiguous(guess, best);
    }
    return best.stream().findFirst().map(field -> assign(guess.name(), field));
  }

  public Field get(ColumnSetting setting) {
    return find(setting).orElseThrow(() -> setting.missingFrom(header));
  }

  public Field get(ColumnGuess guess) {
    return find(guess).orElseThrow(() -> guess.notFound(header));
  }

  /**
   * Gives two roles at once, or neither. Names that go together beat names that fit one by one:
   * beside from and to, a column called source is not an end of the edge.
   *
   * @param ranks the names that go together, in ranks of falling fit
   */
  public Optional<Pair> findPair(
      ColumnSetting first, ColumnSetting second, List<List<Partners>> ranks) {
    List<Pair> best = pairCandidates(first, second, ranks);
    if (best.size() > 1) {
      throw header.refusal(
          String.format(
              "the %s and %s columns could be %s. Choose them with the settings %s and %s.",
              first.role(),
              second.role(),
              best.stream()
                  .limit(MOST_NAMES_LISTED)
                  .map(
                      pair ->
                          Names.quote(pair.first().name())
                              + " and "
                              + Names.quote(pair.second().name()))
                  .collect(Collectors.joining(", or ")),
              first.key(),
              second.key()));
    }
    return best.stream()
        .findFirst()
        .map(
            pair ->
                new Pair(assign(first.role(), pair.first()), assign(second.role(), pair.second())));
  }

  /** The readings that {@link #findPair} chooses from, without giving any column a role. */
  public List<Pair> pairCandidates(
      ColumnSetting first, ColumnSetting second, List<List<Partners>> ranks) {
    List<Field> firsts = stated(first).map(List::of).orElseGet(() -> open(first.role()));
    List<Field> seconds = stated(second).map(List::of).orElseGet(() -> open(second.role()));
    for (List<Partners> rank : ranks) {
      List<Pair> pairs = new ArrayList<>();
      for (Partners names : rank) {
        pairs.addAll(pairs(named(firsts, names.first()), named(seconds, names.second())));
      }
      if (!pairs.isEmpty()) {
        return pairs;
      }
    }
    return pairs(candidates(first), candidates(second));
  }

  /**
   * Records a role that was settled in another way, such as by a list or by the column's values.
   */
  public Field assign(String role, Field field) {
    String other = roleOf.putIfAbsent(field, role);
    if (other != null && !other.equals(role)) {
      throw header.refusal(
          String.format(
              "the column %s is chosen both as %s and as %s. Change one of them.",
              Names.quote(field.name()), other, role));
    }
    settings.decisions().column(role, field);
    return field;
  }

  /** The first column that has been given this role. */
  public Optional<Field> playing(String role) {
    return roleOf.keySet().stream().filter(field -> role.equals(roleOf.get(field))).findFirst();
  }

  /** The columns that have no role so far, in the table's order. */
  public List<Field> unused() {
    return header.fields().stream().filter(field -> !roleOf.containsKey(field)).toList();
  }

  /** Says that each of these columns fits the role, and how to choose. */
  public Refusal ambiguous(ColumnGuess guess, List<Field> fields) {
    return header.refusal(
        String.format(
            "any of %s could be the %s column. %s.",
            Names.quote(fields.stream().map(Field::name).toList()), guess.name(), guess.remedy()));
  }

  /** Such as "data: Row = y, Column = x, Value = Blight, not used = Plot"; empty without roles. */
  public String describe() {
    if (roleOf.isEmpty()) {
      return "";
    }
    Map<String, List<Field>> byRole = new LinkedHashMap<>();
    roleOf.forEach(
        (field, role) -> byRole.computeIfAbsent(role, any -> new ArrayList<>()).add(field));
    List<Field> unused = unused();
    if (!unused.isEmpty()) {
      byRole.put("not used", unused);
    }
    return byRole.entrySet().stream()
        .map(entry -> entry.getKey() + " = " + list(entry.getValue()))
        .collect(Collectors.joining(", ", header.port().name() + ": ", ""));
  }

  private static String list(List<Field> fields) {
    return fields.size() > MOST_NAMES_LISTED
        ? String.format(
            "%s ... %s (%s columns)",
            fields.get(0).name(), fields.get(fields.size() - 1).name(), fields.size())
        : fields.stream().map(Field::name).collect(Collectors.joining(" | "));
  }

  /** The columns that a guess may take: none that a setting or the model gives another role. */
  private List<Field> open(String role) {
    List<Field> spokenFor = new ArrayList<>(settings.namedColumns(header));
    remembered.values().forEach(name -> header.find(name).ifPresent(spokenFor::add));
    return header.fields().stream()
        .filter(field -> mayPlay(field, role) && !spokenFor.contains(field))
        .toList();
  }

  private boolean mayPlay(Field field, String role) {
    return roleOf.getOrDefault(field, role).equals(role);
  }

  private static List<Field> named(List<Field> fields, String name) {
    String folded = Names.fold(name);
    return fields.stream().filter(field -> Names.fold(field.name()).equals(folded)).toList();
  }

  private static List<Pair> pairs(List<Field> firsts, List<Field> seconds) {
    return firsts.stream()
        .flatMap(first -> seconds.stream().map(second -> new Pair(first, second)))
        .toList();
  }
}
