package org.gibbsblocks.cli;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.gibbsblocks.core.run.Refusal;
import org.jspecify.annotations.Nullable;

/** One pass over a file's records. Values keep their quotes, which tell "NA" from R's NA. */
final class CsvRecords {
  static final int MOST_COLUMNS = 100_000;

  private static final Pattern PADDING = Pattern.compile("^ |  ");

  private final InputFile file;
  private final CsvPreamble preamble;
  private final char[] delimiters;
  private final CsvParser parser;
  private final boolean padded;
  private int width;

  private CsvRecords(InputFile file, CsvPreamble preamble) {
    this.file = file;
    this.preamble = preamble;
    padded = PADDING.matcher(preamble.firstLine()).find();
    // What the first line lacks parts no columns, however often the ids below hold it.
    String inFirstLine = preamble.firstLine().replaceAll("\"[^\"]*\"|[^,;\t|]", "");
    delimiters =
        file.delimiter()
            .map(String::valueOf)
            .orElse(inFirstLine.isEmpty() ? "," : ",;\t|".replaceAll("[^" + inFirstLine + "]", ""))
            .toCharArray();
    CsvParserSettings settings = new CsvParserSettings();
    settings.getFormat().setDelimiter(delimiters[0]);
    settings.setDelimiterDetectionEnabled(delimiters.length > 1, delimiters);
    settings.getFormat().setLineSeparator("\n");
    settings.setCommentProcessingEnabled(false);
    settings.setSkipEmptyLines(false);
    settings.setKeepQuotes(true);
    settings.setNullValue("");
    settings.setEmptyValue("");
    settings.setUnescapedQuoteHandling(UnescapedQuoteHandling.RAISE_ERROR);
    settings.setMaxColumns(MOST_COLUMNS);
    // No limit, as a model table lists its whole graph in one cell.
    settings.setMaxCharsPerColumn(-1);
    settings.setReadInputOnSeparateThread(false);
    parser = new CsvParser(settings);
  }

  /** Gives the file's records to {@code pass}, and closes the file. */
  static <T> T read(InputFile file, Function<CsvRecords, T> pass) {
    try {
      CsvPreamble preamble = CsvPreamble.of(file);
      CsvRecords records = new CsvRecords(file, preamble);
      try (BufferedReader reader = file.reader(preamble.lines())) {
        records.parser.beginParsing(new LineFeedReader(reader));
        return pass.apply(records);
      } catch (TextParsingException e) {
        throw records.unreadable(e);
      }
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }

  String @Nullable [] next() {
    String[] values = parser.parseNext();
    return values != null && delimiter() == ' ' ? withoutPadding(values) : values;
  }

  /** The last comment above the records, parted as they are; no values without one. */
  String[] comment() {
    String comment = preamble.lastComment();
    if (comment.isEmpty()) {
      return new String[0];
    }
    return delimiter() == ' '
        ? comment.replaceFirst("^([#%]+) +", "$1").split(" +")
        : comment.split(Pattern.quote(String.valueOf(delimiter())));
  }

  char delimiter() {
    return delimiters.length == 1 ? delimiters[0] : parser.getDetectedFormat().getDelimiter();
  }

  /** Spaces in a row are one delimiter, unless each of them is needed to part the columns. */
  private String[] withoutPadding(String[] values) {
    if (!padded && values.length == width) {
      return values;
    }
    String[] filled = Arrays.stream(values).filter(text -> !text.isEmpty()).toArray(String[]::new);
    width = width == 0 ? filled.length : width;
    if (filled.length > 0 && filled.length < Math.min(width, values.length)) {
      throw file.refusal(
          String.format(
              Locale.ROOT,
              "line %d has too few values, and its spaces do not show which one is missing. Write NA"
                  + " for a missing value.",
              preamble.lines() + parser.getContext().currentLine()));
    }
    return filled;
  }

  private Refusal unreadable(TextParsingException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof IOException) {
        return file.unreadable(cause);
      }
    }
    return file.refusal(
        String.format(
            Locale.ROOT,
            "near line %d a quote is not closed or not doubled, or a line has more than %,d values."
                + " Correct the line, or give --delimiter.",
            failure.getLineIndex() + 1 + preamble.lines(),
            MOST_COLUMNS));
  }
}
