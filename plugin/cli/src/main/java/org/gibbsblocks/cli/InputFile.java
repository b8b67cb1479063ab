package org.gibbsblocks.cli;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Table;

/** An input file, and what the user said of its form. */
record InputFile(
    Path path,
    Optional<Character> delimiter,
    Optional<Character> decimalMark,
    int skip,
    boolean hasHeader,
    Charset encoding) {
  private static final String GZIP = ".gz";
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /** Reads the form from {@code options}, which gives an option's value by its name. */
  static InputFile of(Path path, Function<String, Optional<String>> options) {
    if (!Files.isRegularFile(path)) {
      throw new Refusal(
          Files.exists(path) ? path + " is not a plain file." : "There is no file " + path + ".");
    }
    return new InputFile(
        path,
        options.apply(NodeOptions.DELIMITER).map(InputFile::delimiter),
        options.apply(NodeOptions.DECIMAL).map(InputFile::decimalMark),
        options.apply(NodeOptions.SKIP).map(InputFile::skip).orElse(0),
        options.apply(NodeOptions.HEADER).map(InputFile::hasHeader).orElse(true),
        options
            .apply(NodeOptions.ENCODING)
            .map(InputFile::encoding)
            .orElse(StandardCharsets.UTF_8));
  }

  Table open() {
    return AsciiRaster.isOne(this) ? AsciiRaster.open(this) : CsvTable.open(this);
  }

  /** Whether the name ends so, before any .gz. */
  boolean hasExtension(String extension) {
    return nameEndsWith(extension) || nameEndsWith(extension + GZIP);
  }

  /** The text, without a byte-order mark and this many lines. */
  BufferedReader reader(int linesLeftOut) throws IOException {
    BufferedReader reader =
        new BufferedReader(new InputStreamReader(bytes(), encoding.newDecoder()));
    try {
      reader.mark(1);
      if (reader.read() != BYTE_ORDER_MARK) {
        reader.reset();
      }
      for (int line = 0; line < linesLeftOut; line++) {
        reader.readLine();
      }
      return reader;
    } catch (IOException e) {
      reader.close();
      throw e;
    }
  }

  long lines() {
    try (Reader reader = new LineFeedReader(reader(0))) {
      char[] buffer = new char[1 << 14];
      long ends = 0;
      char last = '\n';
      for (int count; (count = reader.read(buffer)) > 0; last = buffer[count - 1]) {
        ends += lineFeeds(buffer, count);
      }
      return last == '\n' ? ends : ends + 1;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Without a branch, which the lines' lengths would decide. */
  private static int lineFeeds(char[] text, int length) {
    int count = 0;
    for (int i = 0; i < length; i++) {
      count += ((text[i] ^ '\n') - 1) >>> 31;
    }
    return count;
  }

  Refusal refusal(String problem) {
    return new Refusal(path + ": " + problem);
  }

  Refusal unreadable(Throwable failure) {
    Throwable cause = failure;
    while (!(cause instanceof IOException) && cause.getCause() != null) {
      cause = cause.getCause();
    }
    if (cause instanceof CharacterCodingException) {
      return refusal(
          "it is not "
              + encoding
              + " text. Save it as CSV in UTF-8, or give --encoding, such as windows-1252 or UTF-16.");
    }
    if (cause instanceof ZipException || cause instanceof EOFException) {
      return refusal("it is not a whole gzip file. Copy it again, or take .gz off its name.");
    }
    return refusal("it cannot be read (" + cause + ").");
  }

  private InputStream bytes() throws IOException {
    InputStream bytes = Files.newInputStream(path);
    try {
      return nameEndsWith(GZIP) ? new GZIPInputStream(bytes, 1 << 16) : bytes;
    } catch (IOException e) {
      bytes.close();
      throw e;
    }
  }

  private boolean nameEndsWith(String end) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(end);
  }

  private static char delimiter(String text) {
    return switch (text) {
      case "tab", "\\t" -> '\t';
      case "space" -> ' ';
      default -> {
        if (text.length() != 1 || text.equals("\"")) {
          throw new Refusal(
              "--delimiter must be one character, tab or space, not " + Names.quote(text) + ".");
        }
        yield text.charAt(0);
      }
    };
  }

  private static char decimalMark(String text) {
    if (!text.equals(".") && !text.equals(",")) {
      throw new Refusal("--decimal must be a point or a comma, not " + Names.quote(text) + ".");
    }
    return text.charAt(0);
  }

  private static int skip(String text) {
    if (!text.matches("\\d{1,6}")) {
      throw new Refusal("--skip must be a number of lines, not " + Names.quote(text) + ".");
    }
    return Integer.parseInt(text);
  }

  private static boolean hasHeader(String text) {
    if (!text.equals("true") && !text.equals("false")) {
      throw new Refusal("--header must be true or false, not " + Names.quote(text) + ".");
    }
    return text.equals("true");
  }

  private static Charset encoding(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          "--encoding must be a name such as windows-1252, not " + Names.quote(name) + ".");
    }
  }
}
