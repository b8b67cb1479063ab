package org.gibbsblocks.tables.ising.sites;

import java.util.Locale;
import java.util.regex.Pattern;

/** What a map's axes are called, and which way up it is drawn. */
public record MapAxes(String row, String column, boolean growsUpwards) {
  static final MapAxes PLAIN = new MapAxes("Row", "Column", false);

  private static final Pattern NORTHWARD =
      Pattern.compile("(?<!\\p{L})(y|north|northing|lat|latitude)(?!\\p{L})");

  /** Rows count down from the top, but y, northing and latitude grow upwards. */
  public static MapAxes of(String row, String column) {
    return new MapAxes(row, column, NORTHWARD.matcher(row.toLowerCase(Locale.ROOT)).find());
  }
}
