package org.gibbsblocks.tables.sbm;

import java.util.List;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Settings;

/** The two columns of a table that lists pairs of nodes. */
public record PairColumns(Field source, Field target) {
  /** The settings that choose them at one port. */
  public record Choice(ColumnSetting source, ColumnSetting target) {
    public static Choice of(InPort port, About source, About target) {
      return new Choice(
          guessed(
              source,
              port,
              "Source",
              "from",
              "src",
              "source node",
              "source id",
              "from node",
              "from id",
              "node 1",
              "vertex 1",
              "id 1",
              "sender",
              "origin",
              "ego"),
          guessed(
              target,
              port,
              "Target",
              "to",
              "dst",
              "tgt",
              "dest",
              "target node",
              "target id",
              "to node",
              "to id",
              "node 2",
              "vertex 2",
              "id 2",
              "receiver",
              "recipient",
              "destination",
              "alter"));
    }

    private static ColumnSetting guessed(
        About about, InPort port, String name, String... synonyms) {
      String remedy =
          "If it is an adjacency matrix, "
              + UNPIVOT
              + " Else choose the column with the setting "
              + about.key();
      return new ColumnSetting(about, port, new ColumnGuess(name, List.of(synonyms), remedy));
    }

    public PairColumns get(Headers headers, Settings settings) {
      Header header = headers.get(source.port());
      Field from = source.get(headers, settings);
      Field to = target.get(headers, settings, from);
      if (from.equals(to)) {
        throw target.about().refusal("names the source column. Choose another column.");
      }
      // Headers such as node1, node2, node3 are the nodes of a matrix, not the ends of an edge.
      if (settings.get(target).isEmpty()
          && to.name().endsWith("2")
          && header.find(to.name().replace('2', '3')).isPresent()) {
        throw header.refusal(
            String.format(
                "its columns are numbered like those of an adjacency matrix: %s If it does list pairs, choose"
                    + " their columns with the settings %s and %s.",
                UNPIVOT, source.key(), target.key()));
      }
      return new PairColumns(from, to);
    }
  }

  /** The remedy for a matrix. */
  public static final String UNPIVOT =
      "unpivot it into one row for each pair of nodes, with Source, Target and Weight.";

  public List<Field> both() {
    return List.of(source, target);
  }
}
