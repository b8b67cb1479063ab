package org.gibbsblocks.tables.chain;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.read.ColumnRoles.Partners;
import org.gibbsblocks.tables.settings.Settings;

/** The columns of a potentials table that has a row for each potential. */
public record PotentialColumns(
    Field state,
    Field value,
    Optional<Field> previous,
    Optional<Field> earlier,
    Optional<Field> position,
    Optional<Field> lag,
    Optional<ChainExtent.Columns> extent) {
  private static final Pattern CORNER = Pattern.compile("from|(previous)?state|rownames|column0");
  private static final List<List<Partners>> PAIRS =
      List.of(
          List.of(new Partners("Previous state", "State")),
          List.of(
              new Partners("From", "To"),
              new Partners("From state", "To state"),
              new Partners("Previous", "Current"),
              new Partners("Previous", "Next"),
              new Partners("Current", "Next"),
              new Partners("Current state", "Next state"),
              new Partners("State", "Next state"),
              new Partners("State", "Next")),
          // Without a Target, a column named Source more likely says where the figures came from.
          List.of(new Partners("Source", "Target")));

  /** Empty for a table that can only be a transition matrix. */
  public static Optional<PotentialColumns> of(ColumnRoles roles) {
    if (!hasRowForEachPotential(roles)) {
      return Optional.empty();
    }
    Optional<ColumnRoles.Pair> pair =
        roles.findPair(ChainSettings.PREVIOUS_STATE, ChainSettings.STATE, PAIRS);
    Field state = pair.map(ColumnRoles.Pair::second).orElseGet(() -> onlyState(roles));
    Optional<Field> named = roles.find(ChainSettings.POTENTIAL);
    Optional<Field> earlier = roles.find(ChainSettings.EARLIER_STATES);
    Optional<Field> position = roles.find(ChainSettings.POSITION);
    Optional<Field> lag = roles.find(ChainSettings.LAG);
    Optional<ChainExtent.Columns> extent = ChainExtent.Columns.of(roles);
    Field value =
        named.orElseGet(
            () ->
                roles.unused().size() == 1
                    ? roles.assign(ChainSettings.POTENTIAL.role(), roles.unused().get(0))
                    : roles.get(ChainSettings.POTENTIAL));
    return Optional.of(
        new PotentialColumns(
            state, value, pair.map(ColumnRoles.Pair::first), earlier, position, lag, extent));
  }

  // A matrix of loans has the columns From, Current and Late.
  private static boolean hasRowForEachPotential(ColumnRoles roles) {
    return roles.stated(ChainSettings.STATE).isPresent()
        || !roles.candidates(ChainSettings.POTENTIAL).isEmpty()
        || roles.pairCandidates(ChainSettings.PREVIOUS_STATE, ChainSettings.STATE, PAIRS).stream()
            .anyMatch(pair -> !Names.fold(pair.second().name()).equals("current"));
  }

  // Beside a column such as "To", State is the earlier of the pair.
  private static Field onlyState(ColumnRoles roles) {
    Field state = roles.get(ChainSettings.STATE);
    List<Field> others =
        Objects.requireNonNull(ChainSettings.STATE.guess())
            .bestAmong(roles.header(), roles.unused());
    if (!others.isEmpty() && roles.stated(ChainSettings.STATE).isEmpty()) {
      throw roles
          .header()
          .refusal(
              String.format(
                  "it has the columns %s and %s, and no Previous state. Choose the earlier state"
                      + " with the setting previous-state-column and the later with state-column.",
                  Names.quote(state.name()), Names.quote(others.get(0).name())));
    }
    return state;
  }

  /** Refuses, before any row is read, a chain whose length nothing here can give. */
  public static void requireLength(Optional<PotentialColumns> columns, Settings settings) {
    if (columns.filter(all -> all.position.isPresent() || all.extent.isPresent()).isEmpty()
        && settings.get(ChainSettings.LENGTH).isEmpty()) {
      throw ChainExtent.lengthNeeded();
    }
  }

  /** The type that states have here. A matrix has them as the names of its columns. */
  public static ColumnType stateType(Optional<PotentialColumns> columns, Header header) {
    if (columns.isEmpty()) {
      boolean numbered =
          header.fields().stream()
              .filter(
                  field -> field.index() > 0 || !CORNER.matcher(Names.fold(field.name())).matches())
              .allMatch(field -> field.name().matches("0|-?[1-9]\\d{0,8}"));
      return numbered && header.schema().size() > 1 ? ColumnType.INT : ColumnType.TEXT;
    }
    List<Column> sources = new ArrayList<>(List.of(columns.get().state.column()));
    columns.get().previous.ifPresent(field -> sources.add(field.column()));
    return Column.keys("State", sources).type();
  }

  /** The type of the Position columns that came in, where it holds all of the chain's positions. */
  public static ColumnType positionType(
      Optional<PotentialColumns> columns, Optional<Field> observed, Settings settings) {
    List<Column> sources =
        Stream.concat(columns.flatMap(PotentialColumns::position).stream(), observed.stream())
            .map(Field::column)
            .toList();
    ColumnType type = Column.keys("Position", sources).type();
    long reach =
        Math.abs(settings.get(ChainSettings.FIRST_POSITION).orElse(1))
            + settings.get(ChainSettings.LENGTH).orElse(0);
    boolean holds = type == ColumnType.REAL || (type == ColumnType.INT && reach < 1_000_000_000);
    return holds ? type : ColumnType.LONG;
  }
}
