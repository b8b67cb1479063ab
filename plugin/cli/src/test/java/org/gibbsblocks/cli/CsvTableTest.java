package org.gibbsblocks.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.input.Input;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTableTest {
  private static final List<String> CLEAN = List.of("name|x", "a|0.5", "b c|-2");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,x\na,0.5\nb c,-2\n",
        "name,x\r\na,0.5\r\nb c,-2",
        "name,x\ra,0.5\rb c,-2\r",
        "name,x\r\na,0.5\nb c,-2\r\n",
        "name,x\n\"a\",\"0.5\"\r\nb c,-2\r\n",
        "\uFEFF\"name\",\"x\"\n\"a\",0.5\n\"b c\",-2\n",
        "name;x\na;0,5\nb c;-2\n",
        "name;x\na;0.5\nb c;-2\n",
        "name\tx\na\t0.5\nb c\t-2\n",
        "name|x\na|0.5\nb c|-2\n",
        "name , x\n a , 0.5 \n \"b c\" , -2\n",
        "name,x,\na,0.5,\nb c,-2,\n",
        "\n\nname,x\na,0.5\n\n,\nb c,-2\n\n",
        "\nname;x\na;0,5\n\n;\nb c;-2\n\n"
      })
  void readsEachSavedFormAlike(String content) throws IOException {
    assertThat(lines(open(content, Map.of()))).isEqualTo(CLEAN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "node_id\nn_1\nn_2\n",
        "my node\na b\nc d\n",
        "a-b\n1-2\n3-4\n",
        "x.y\n1.5\n2.5\n"
      })
  void doesNotSplitOneColumn(String content) throws IOException {
    assertThat(lines(open(content, Map.of()))).isEqualTo(content.lines().toList());
  }

  @Test
  void semicolonsWinOverCommasInEveryRow() throws IOException {
    assertThat(lines(open("a;b;c\n0,1;0,2;0,3\n1,5;2,5;3,5\n", Map.of())))
        .containsExactly("a|b|c", "0.1|0.2|0.3", "1.5|2.5|3.5");
  }

  @Test
  void keepsHashesApostrophesAndEmptyTabbedValues() throws IOException {
    assertThat(lines(open("a\tb\tc\n#x\t\t'y\n\tO'Neil\tz'\n", Map.of())))
        .containsExactly("a|b|c", "#x||'y", "|O'Neil|z'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Survey of 2020\n", "Survey of 2020,\n", "sep=,\n"})
  void aTitleNeedsSkip(String title) throws IOException {
    String content = title + "name,x\na,0.5\nb c,-2\n";
    assertThatThrownBy(() -> open(content, Map.of()))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("--skip");
    assertThat(lines(open(content, Map.of("skip", "1")))).isEqualTo(CLEAN);
  }

  @Test
  void anotherEncodingNeedsItsName() throws IOException {
    byte[] latin = "name,x\nZoé,1\n".getBytes(StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> open(latin, Map.of()))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("--encoding");
    assertThat(lines(open(latin, Map.of("encoding", "windows-1252")))).contains("Zoé|1");
  }

  @Test
  void aBadByteFarIntoTheFileIsNamedToo() throws IOException {
    byte[] latin =
        ("name,x\n" + "a,1\n".repeat(400_000) + "Zoé,1\n").getBytes(StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> lines(open(latin, Map.of())))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("--encoding");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,b\n1,\"2\n3,4\n", "a,b\n\"1,2\n3,\"4\"\n"})
  void anOpenQuoteIsRefused(String content) {
    assertThatThrownBy(() -> lines(open(content, Map.of())))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("quote");
  }

  @Test
  void aMarkThatMayGroupThousandsNeedsDecimal() throws IOException {
    String content = "a;b\n1.250;1,250\n";
    List<Cell> unsaid = cells(open(content, Map.of()));
    assertThat(unsaid.get(0).number()).isNaN();
    assertThat(unsaid.get(0).numberHint()).contains("--decimal=.");
    assertThat(unsaid.get(1).number()).isEqualTo(1.25);
    assertThat(cells(open(content, Map.of("decimal", "."))).get(0).number()).isEqualTo(1.25);
  }

  @Test
  void naIsMissingUnlessQuoted() throws IOException {
    assertThat(cells(open("a,b\nNA,\"NA\"\n", Map.of())))
        .map(Cell::isMissing)
        .containsExactly(true, false);
  }

  @Test
  void formulasAreWrittenAsTextAndNumbersAsTheyAre() throws IOException {
    assertThat(written("=1+1", "@x", "-1/+1", "-1", "+2.5"))
        .endsWith("\n'=1+1,'@x,'-1/+1,-1,+2.5\n");
  }

  @Property(seed = "1", tries = 400)
  void writtenTextReadsBack(
      @ForAll
          @StringLength(min = 1, max = 5)
          @Chars({'=', '+', '-', '@', '\'', '"', ',', ';', 'N', 'A', 'é', '#', '|'})
          String text)
      throws IOException {
    assertThat(cells(open(written(text, text, "z"), Map.of())))
        .allMatch(cell -> !cell.isMissing())
        .map(Cell::text)
        .containsExactly(text, text, "z");
  }

  private static String written(String... texts) throws IOException {
    Path file = scratchFile();
    Schema schema =
        new Schema(IntStream.range(0, texts.length).mapToObj(i -> Column.text("c" + i)).toList());
    try (CsvSink sink = new CsvSink(file, schema)) {
      sink.add(Arrays.stream(texts).map(Cells::text).toArray(Cell[]::new));
    }
    return Files.readString(file);
  }

  private static CsvTable open(String content, Map<String, String> options) throws IOException {
    return open(content.getBytes(StandardCharsets.UTF_8), options);
  }

  private static CsvTable open(byte[] content, Map<String, String> options) throws IOException {
    Path file = Files.write(scratchFile(), content);
    return CsvTable.open(CsvFile.of(file, name -> Optional.ofNullable(options.get(name))));
  }

  private static Path scratchFile() throws IOException {
    Path file = Files.createTempFile("table", ".csv");
    file.toFile().deleteOnExit();
    return file;
  }

  private static List<Cell> cells(Table table) {
    List<Cell> cells = new ArrayList<>();
    table.forEach(
        row -> IntStream.range(0, table.schema().size()).forEach(i -> cells.add(row.cell(i))));
    return cells;
  }

  private static List<String> lines(Table table) {
    List<String> lines = new ArrayList<>(List.of(String.join("|", table.schema().names())));
    table.forEach(
        row -> {
          if (!Input.isEmpty(row, table.schema())) {
            lines.add(
                IntStream.range(0, table.schema().size())
                    .mapToObj(i -> row.cell(i).text())
                    .collect(Collectors.joining("|")));
          }
        });
    return lines;
  }
}
