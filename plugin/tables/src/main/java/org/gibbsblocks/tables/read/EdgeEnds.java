package org.gibbsblocks.tables.read;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.read.ColumnRoles.Pair;
import org.gibbsblocks.tables.read.ColumnRoles.Partners;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.gibbsblocks.tables.settings.ColumnSetting;

/** The settings for the two columns of a table of pairs, and the names that they go by. */
public record EdgeEnds(ColumnSetting source, ColumnSetting target) {
  private static final List<Partners> USUAL =
      partners(
          "from/to, src/dst, src/tgt, src/dest, source node/target node, source id/target id,"
              + " from node/to node, from id/to id, from node id/to node id, node 1/node 2,"
              + " vertex 1/vertex 2, id 1/id 2, sender/receiver, sender/recipient,"
              + " origin/destination, ego/alter");

  // With those that R's melt, KNIME's Unpivot and a file without a header give.
  private static final List<Partners> VAGUE =
      partners(
          "i/j, u/v, item 1/item 2, site 1/site 2, node a/node b, node/neighbour, node/neighbor,"
              + " site/neighbour, site/neighbor, Var1/Var2, RowIDs/ColumnNames, V1/V2,"
              + " Column0/Column1");

  private static final List<List<Partners>> RANKS =
      List.of(partners("Source/Target"), USUAL, VAGUE);

  public static EdgeEnds of(InPort port, About source, About target) {
    return new EdgeEnds(
        ColumnSetting.guessed(source, port, "Source", names(USUAL, Partners::first))
            .orVaguely("i", "item 1", "site 1")
            .holding(ColumnKind.KEY),
        ColumnSetting.guessed(target, port, "Target", names(USUAL, Partners::second))
            .orVaguely("j", "item 2", "site 2", "neighbour", "neighbor")
            .holding(ColumnKind.KEY));
  }

  /** Empty where no two columns are named like ends, and no setting names one. */
  public Optional<Pair> find(ColumnRoles roles) {
    if (isChosen(roles)) {
      return Optional.of(get(roles));
    }
    boolean series =
        roles.pairCandidates(source, target, RANKS).stream().anyMatch(EdgeEnds::isInSeries);
    return series ? Optional.empty() : roles.findPair(source, target, RANKS);
  }

  public Pair get(ColumnRoles roles) {
    return (isChosen(roles) ? roles.findPair(source, target, RANKS) : find(roles))
        .orElseThrow(() -> notFound(roles, ""));
  }

  /** Whether a setting names one of the columns. */
  boolean isChosen(ColumnRoles roles) {
    return roles.stated(source).or(() -> roles.stated(target)).isPresent();
  }

  /** Says how to choose the columns, and then {@code more}. */
  Refusal notFound(ColumnRoles roles, String more) {
    ColumnSetting lacking = roles.candidates(source).isEmpty() ? source : target;
    return roles
        .header()
        .lacks(
            String.format(
                "no %s column was found. %s Choose the two ends of a pair with the settings %s and"
                    + " %s.%s",
                lacking.role(), roles.header().listing(), source.key(), target.key(), more));
  }

  /**
   * Headers such as node1, node2, node3 or h, i, j are the nodes of a matrix; V1, V2, V3 seldom
   * are.
   */
  private static boolean isInSeries(Pair ends) {
    Header header = ends.first().header();
    if (header.schema().size() == 3 && MatrixLabels.areUnnamed(header.fields())) {
      return false;
    }
    String name = ends.second().name();
    String stem = name.substring(0, name.length() - 1);
    char last = name.charAt(stem.length());
    String third = Character.isDigit(last) ? stem + (char) (last + 1) : "" + (char) (last - 2);
    return (Character.isDigit(last) || stem.isEmpty()) && header.schema().names().contains(third);
  }

  private static List<Partners> partners(String list) {
    return Pattern.compile(", ")
        .splitAsStream(list)
        .map(pair -> pair.split("/", 2))
        .map(names -> new Partners(names[0], names[1]))
        .toList();
  }

  private static String[] names(List<Partners> pairs, Function<Partners, String> end) {
    return pairs.stream().map(end).toArray(String[]::new);
  }
}
