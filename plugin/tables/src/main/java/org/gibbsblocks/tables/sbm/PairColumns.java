package org.gibbsblocks.tables.sbm;

import java.util.List;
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
          ColumnSetting.guessed(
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
          ColumnSetting.guessed(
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

    public PairColumns get(Headers headers, Settings settings) {
      Header header = headers.get(source.port());
      if (header.schema().size() > 2 && source.find(headers, settings).isEmpty()) {
        throw header.refusal(
            String.format(
                "no Source column was found. %s Choose it with the setting %s. %s",
                header.listing(), source.key(), UNPIVOT));
      }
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
                "its columns are numbered like those of a matrix. %s If it does list pairs, choose"
                    + " their columns with the settings %s and %s.",
                UNPIVOT, source.key(), target.key()));
      }
      return new PairColumns(from, to);
    }
  }

  /** The remedy for a matrix. */
  public static final String UNPIVOT =
      "The table must have one row for each pair of nodes: unpivot an adjacency matrix into"
          + " Source, Target and Weight first.";

  public List<Field> both() {
    return List.of(source, target);
  }
}
