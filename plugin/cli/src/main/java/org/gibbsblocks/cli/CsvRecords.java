package org.gibbsblocks.cli;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.function.Function;
import org.gibbsblocks.core.run.Refusal;
import org.jspecify.annotations.Nullable;

/** One pass over a file's records. Values keep their quotes, which tell "NA" from R's NA. */
final class CsvRecords implements AutoCloseable {
  private static final int MOST_COLUMNS = 100_000;
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final CsvFile file;
  private final BufferedReader reader;
  private final CsvParser parser;

  private CsvRecords(CsvFile file, BufferedReader reader) {
    this.file = file;
    this.reader = reader;
    CsvParserSettings settings = new CsvParserSettings();
    file.delimiter()
        .ifPresentOrElse(
            settings.getFormat()::setDelimiter,
            () -> settings.setDelimiterDetectionEnabled(true, ',', ';', '\t', '|'));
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
  static <T> T read(CsvFile file, Function<CsvRecords, T> pass) {
    try (CsvRecords records =
        new CsvRecords(file, Files.newBufferedReader(file.path(), file.encoding()))) {
      records.begin();
      return pass.apply(records);
    } catch (IOException | TextParsingException e) {
      throw unreadable(file, e);
    }
  }

  String @Nullable [] next() {
    return parser.parseNext();
  }

  char delimiter() {
    return file.delimiter().orElseGet(() -> parser.getDetectedFormat().getDelimiter());
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private void begin() throws IOException {
    reader.mark(1);
    if (reader.read() != BYTE_ORDER_MARK) {
      reader.reset();
    }
    for (int line = 0; line < file.skip(); line++) {
      reader.readLine();
    }
    parser.beginParsing(new LineFeedReader(reader));
  }

  private static Refusal unreadable(CsvFile file, Exception failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CharacterCodingException) {
        return file.refusal(
            "it is not "
                + file.encoding()
                + " text. Save it as CSV in UTF-8, or give --encoding, such as windows-1252 or UTF-16.");
      }
    }
    if (failure instanceof TextParsingException parsing) {
      return file.refusal(
          String.format(
              Locale.ROOT,
              "near line %d a quote is not closed or not doubled, or a line has more than %,d values."
                  + " Correct the line, or give --delimiter.",
              parsing.getLineIndex() + 1 + file.skip(),
              MOST_COLUMNS));
    }
    return file.refusal("it cannot be read (" + failure + ").");
  }
}
