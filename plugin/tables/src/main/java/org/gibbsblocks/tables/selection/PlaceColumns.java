package org.gibbsblocks.tables.selection;

import com.google.gson.Gson;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.Grouping;
import org.gibbsblocks.tables.node.Job;

/**
 * The columns that say which node or site a row is about: an index for each of {@link #ROLES} and
 * then for each group column, or -1. Executed workflows hold its JSON.
 */
public record PlaceColumns(List<String> groups, int[] output, int[] input) {
  static final List<String> ROLES = List.of("Sample", "Row", "Column", "Node", "Side");
  static final int SAMPLE = 0;
  static final int ROW = 1;
  static final int COLUMN = 2;
  static final int NODE = 3;
  static final int SIDE = 4;

  /** From the roles that the job gave to the input's columns, and their copies in the output. */
  public static PlaceColumns find(Job job, Grouping grouping, InPort port, Schema written) {
    List<String> groups = grouping.columns().stream().map(Column::name).toList();
    int[] output = new int[ROLES.size() + groups.size()];
    int[] input = new int[output.length];
    Arrays.fill(input, -1);
    boolean connected = job.headers().has(port);
    for (int role = 0; role < ROLES.size(); role++) {
      Optional<Field> field =
          connected ? job.roles(port).playing(ROLES.get(role)) : Optional.empty();
      output[role] = indexIn(written, groups.size(), ROLES.get(role), field);
      if (field.isPresent()) {
        input[role] = grouping.split(port).restIndices()[field.get().index()];
      }
    }
    if (output[NODE] < 0) {
      output[NODE] = indexIn(written, groups.size(), "Item", Optional.empty());
    }
    for (int group = 0; group < groups.size(); group++) {
      output[ROLES.size() + group] = group;
      input[ROLES.size() + group] = connected ? grouping.split(port).groupIndices()[group] : -1;
    }
    return new PlaceColumns(groups, output, input);
  }

  /** The copy of the input's column, or else the node's own column of the role's name. */
  private static int indexIn(Schema written, int from, String role, Optional<Field> field) {
    Column.Origin origin = field.map(found -> found.column().origin()).orElse(null);
    return IntStream.concat(
            IntStream.range(from, written.size())
                .filter(i -> origin != null && origin.equals(written.column(i).origin())),
            IntStream.range(from, written.size())
                .filter(i -> written.column(i).origin() == null)
                .filter(i -> written.column(i).name().equals(role)))
        .findFirst()
        .orElse(-1);
  }

  boolean inBoth(int role) {
    return output[role] >= 0 && input[role] >= 0;
  }

  /** Not so for a grid or a table of respondents, whose rows are no sites. */
  public boolean inputHasPlaces() {
    return inBoth(NODE) || (inBoth(ROW) && inBoth(COLUMN));
  }

  public String json() {
    return new Gson().toJson(this);
  }

  public static PlaceColumns parse(String json) {
    return Objects.requireNonNull(new Gson().fromJson(json, PlaceColumns.class));
  }
}
