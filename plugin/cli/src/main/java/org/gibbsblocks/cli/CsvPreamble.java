package org.gibbsblocks.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * What stands above a file's records: the lines to skip, then comments and empty lines.
 *
 * @param lines how many lines stand above the first record; empty ones after the last comment are
 *     records, as they may be rows of a grid
 * @param lastComment with its mark, or empty
 * @param firstLine the first line below that is not empty, with those that its quotes join to it
 */
record CsvPreamble(int lines, String lastComment, String firstLine) {
  // A spreadsheet's #N/A is a value.
  private static final Pattern COMMENT = Pattern.compile("%|#(?!N/A)");

  private static final int MOST_BREAKS = 20;

  static CsvPreamble of(InputFile file) throws IOException {
    try (BufferedReader reader = file.reader(file.skip())) {
      int read = file.skip();
      int above = read;
      String comment = "";
      String line;
      while ((line = reader.readLine()) != null && (line.isBlank() || isComment(line))) {
        read++;
        if (!line.isBlank()) {
          above = read;
          comment = line;
        }
      }
      StringBuilder first = new StringBuilder(Objects.requireNonNullElse(line, ""));
      for (int more = 0; more < MOST_BREAKS && endsInQuotes(first); more++) {
        first.append(Objects.requireNonNullElse(reader.readLine(), ""));
      }
      return new CsvPreamble(above, comment, first.toString());
    }
  }

  static boolean isComment(String line) {
    return COMMENT.matcher(line).lookingAt();
  }

  private static boolean endsInQuotes(CharSequence text) {
    return text.chars().filter(letter -> letter == '"').count() % 2 == 1;
  }
}
