package org.gibbsblocks.test;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.gibbsblocks.cli.Main;

/** A command that has run in this JVM: {@code Command.ok(dir, "sbm-vem", "--edges=" + file)}. */
public record Command(int exitCode, String out, String err, Path folder) {
  /** Runs the command with {@code --out=folder}. */
  public static Command run(Path folder, String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] all =
        Stream.concat(Arrays.stream(args), Stream.of("--out=" + folder)).toArray(String[]::new);
    int exitCode = Main.run(all, new PrintWriter(out), new PrintWriter(err));
    return new Command(exitCode, out.toString(), err.toString(), folder);
  }

  /** Runs a command that must succeed. */
  public static Command ok(Path folder, String... args) {
    Command command = run(folder, args);
    assertThat(command.exitCode).as(command.err).isZero();
    return command;
  }

  /** A CSV file's rows by column name, read without the product's own reader. */
  public static List<Map<String, String>> read(Path file) {
    try (CsvReader<NamedCsvRecord> reader = CsvReader.builder().ofNamedCsvRecord(file)) {
      return reader.stream().map(NamedCsvRecord::getFieldsAsMap).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path file(String port) {
    return folder.resolve(port + ".csv");
  }

  public List<Map<String, String>> rows(String port) {
    return read(file(port));
  }

  /** NaN where a value is missing. */
  public double[] numbers(String port, String column) {
    return rows(port).stream()
        .map(row -> Objects.requireNonNull(row.get(column), column))
        .mapToDouble(text -> text.isEmpty() ? Double.NaN : Double.parseDouble(text))
        .toArray();
  }

  /** A figure of the summary's first row. */
  public double figure(String column) {
    return numbers("summary", column)[0];
  }
}
