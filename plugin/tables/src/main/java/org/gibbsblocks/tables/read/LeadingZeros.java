package org.gibbsblocks.tables.read;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;

/** Finds nodes such as 007 and 7, which may be one node that lost its zeros in some column. */
public final class LeadingZeros {
  private static final Pattern PADDED = Pattern.compile("0\\d+");

  private LeadingZeros() {}

  /**
   * Refuses two such names, unless one column has both: there the zeros cannot have been lost.
   *
   * @param columns the names in each column that names nodes
   */
  public static void check(KeyIndex names, List<BitSet> columns, Consumer<String> warnings) {
    Map<String, Integer> padded = new HashMap<>();
    String example = "";
    for (int name = 0; name < names.size(); name++) {
      String key = names.keys().get(name);
      if (key.charAt(0) != '0' || !PADDED.matcher(key).matches()) {
        continue;
      }
      String bare = withoutZeros(key);
      int one = name;
      int other = names.find(bare) >= 0 ? names.find(bare) : padded.getOrDefault(bare, -1);
      padded.put(bare, name);
      if (other >= 0) {
        example = Names.quote(key) + " and " + Names.quote(names.keys().get(other));
        if (columns.stream().noneMatch(column -> column.get(one) && column.get(other))) {
          throw new Refusal(
              example
                  + " name nodes in different columns, and may be one node that lost its leading"
                  + " zeros. Write all columns in the same way, or give the two other names.");
        }
      }
    }
    if (!example.isEmpty()) {
      warnings.accept(
          "Names that differ only in leading zeros are different nodes: " + example + ".");
    }
  }

  private static String withoutZeros(String digits) {
    int start = 0;
    while (start < digits.length() - 1 && digits.charAt(start) == '0') {
      start++;
    }
    return digits.substring(start);
  }
}
