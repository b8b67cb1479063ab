package org.gibbsblocks.tables.ising;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.KeyIndex;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.node.Job;

/** Numbers the different values in the data as they are read, before the states are known. */
public final class ValueCodes {
  public static final byte MISSING = IsingModel.FREE;

  private static final int MOST_TEXTS_REMEMBERED = 1000;

  private final Map<String, Byte> codeOfText = new HashMap<>();
  private final KeyIndex keys = new KeyIndex();
  private final List<Seen> seen = new ArrayList<>();
  private final long[] counts = new long[Byte.MAX_VALUE];
  private final String remedy;

  /** A value, where it first stands, and how often it occurs. */
  record Seen(String key, Field field, long row, long count) {
    Refusal refusal(String problem) {
      return field.refusal(row, Names.quote(key) + " " + problem);
    }
  }

  /** {@code remedy} says how to read other columns, for where these hold something else. */
  public ValueCodes(String remedy) {
    this.remedy = remedy;
  }

  public byte read(Field field, Row row) {
    if (field.isMissing(row)) {
      return MISSING;
    }
    String text = field.cell(row).text();
    Byte known = codeOfText.get(text);
    byte code = known != null ? known : add(field, row);
    if (known == null && codeOfText.size() < MOST_TEXTS_REMEMBERED) {
      codeOfText.put(text, code);
    }
    counts[code]++;
    return code;
  }

  /**
   * A group may lack a state. Where a given model does not name its states, the other groups tell
   * whether a lone 1 is of 0/1 or of 1/2, and how many Potts states there are.
   */
  public void readOtherGroups(List<Field> fields, StateSpec states, Job job) {
    boolean lacking = seen.size() < states.known().orElse(IsingSettings.MOST_STATES);
    if (states.labels().isEmpty() && lacking) {
      fields.forEach(field -> job.rowsWithEachValue(field).forEach(row -> read(field, row)));
    }
  }

  /** By code. */
  List<Seen> seen() {
    List<Seen> counted = new ArrayList<>();
    for (Seen value : seen) {
      counted.add(new Seen(value.key(), value.field(), value.row(), counts[counted.size()]));
    }
    return counted;
  }

  String remedy() {
    return remedy;
  }

  private byte add(Field field, Row row) {
    String key = field.key(row);
    int code = keys.add(key);
    if (code == seen.size()) {
      seen.add(new Seen(key, field, row.number(), 0));
    }
    if (code == counts.length) {
      throw seen.get(code)
          .refusal(
              String.format(
                  "is one of more than %d different values, too many to be states. Put a"
                      + " measurement into classes first. %s",
                  IsingSettings.MOST_STATES, remedy));
    }
    return (byte) code;
  }
}
