package org.gibbsblocks.cli;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;

/** An input file, and what the user said of its form. */
record CsvFile(
    Path path,
    Optional<Character> delimiter,
    Optional<Character> decimalMark,
    int skip,
    boolean hasHeader,
    Charset encoding) {

  /** Reads the form from {@code options}, which gives an option's value by its name. */
  static CsvFile of(Path path, Function<String, Optional<String>> options) {
    if (!Files.isRegularFile(path)) {
      throw new Refusal(
          Files.exists(path) ? path + " is not a plain file." : "There is no file " + path + ".");
    }
    return new CsvFile(
        path,
        options.apply(NodeOptions.DELIMITER).map(CsvFile::delimiter),
        options.apply(NodeOptions.DECIMAL).map(CsvFile::decimalMark),
        options.apply(NodeOptions.SKIP).map(CsvFile::skip).orElse(0),
        options.apply(NodeOptions.HEADER).map(CsvFile::hasHeader).orElse(true),
        options.apply(NodeOptions.ENCODING).map(CsvFile::encoding).orElse(StandardCharsets.UTF_8));
  }

  Refusal refusal(String problem) {
    return new Refusal(path + ": " + problem);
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
