package org.gibbsblocks.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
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
import java.util.zip.GZIPOutputStream;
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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTableTest {
  private static final List<String> CLEAN = List.of("name|x", "a|0.5", "b c|-2");
  private static final Map<String, String> SPACES = Map.of("delimiter", "space");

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
        "\nname;x\na;0,5\n\n;\nb c;-2\n\n",
        "# Survey, 2020\n\n% \"unclosed; a|b\nname,x\na,0.5\nb c,-2\n",
        "\uFEFF# A survey, of sorts\r\nname;x\r\na;0,5\r\nb c;-2\r\n",
        "# Nodes: 2\n# name\tx\na\t0.5\nb c\t-2\n",
        "#name,x\na,0.5\nb c,-2\n"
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
        "x.y\n1.5\n2.5\n",
        "id\nsp|P1|a\nsp|P2|b\nsp|P3|c\n",
        "id\na;1\nb;2\nc;3\n"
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
  void aHeaderMayStartLikeACommentOrSpanLines() throws IOException {
    assertThat(lines(open("#,a\n1,x\n", Map.of()))).containsExactly("#|a", "1|x");
    assertThat(lines(open("% cover,a\n1,x\n", Map.of()))).containsExactly("% cover|a", "1|x");
    assertThat(lines(open("\"#a\",b\n#x,%y\n", Map.of()))).containsExactly("#a|b", "#x|%y");
    assertThat(lines(open("\"a\nb\";c\n1;2\n", Map.of()))).containsExactly("a\nb|c", "1|2");
  }

  @Test
  void withoutAHeaderNoRowIsTakenForAComment() throws IOException {
    Map<String, String> none = Map.of("header", "false");
    assertThat(lines(open("# a map\n0,1\n", none))).containsExactly("V1|V2", "0|1");
    assertThat(lines(open("# x,y\n0,1\n", none))).containsExactly("V1|V2", "0|1");
    assertThat(lines(open("#N/A,1\n0,1\n", none))).containsExactly("V1|V2", "#N/A|1", "0|1");
    assertThatThrownBy(() -> open("#,.\n.,#\n", none)).hasMessageContainingAll("--skip", "quotes");
    assertThatThrownBy(() -> open("#a,#b\n#b,#c\n", none)).hasMessageContaining("quotes");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " name x\n a 0.5\n \"b c\" -2\n",
        "name    x  \r\na     0.5\r\n\"b c\"  -2  \r\n",
        "name x\n   a 0.5\n\"b c\"  -2\n",
        "% made by hand\n#  name x\na 0.5\n\"b c\" -2\n"
      })
  void spacesMayPad(String content) throws IOException {
    assertThat(lines(open(content, SPACES))).isEqualTo(CLEAN);
  }

  @Test
  void anEmptyValueBetweenSpacesKeepsItsColumnOrIsRefused() throws IOException {
    assertThat(lines(open("a b c\n1  3\n 2 3\n1 \"\"  3\n", SPACES)))
        .containsExactly("a|b|c", "1||3", "|2|3", "1||3");
    assertThatThrownBy(() -> open("a  b  c\n1     3\n", SPACES))
        .hasMessageContainingAll("line 2", "Write NA");
  }

  @Test
  void rowNamesNeedNoPlaceInTheHeader() throws IOException {
    List<String> named = List.of("Row names|a|b", "r|1|0", "s|0|NA");
    assertThat(lines(open("\"a\" \"b\"\n\"r\" 1 0\n\"s\" 0 NA\n", SPACES))).isEqualTo(named);
    assertThat(lines(open("\"a\",\"b\"\n\"r\",1,0\n\"s\",0,NA\n", Map.of()))).isEqualTo(named);
    assertThat(lines(open("a\tb\nr\t1\t0\ns\t0\tNA\n", Map.of()))).isEqualTo(named);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,b\n1,0,5\n2,1,5\n", "a;b\n1;2;3\n1;4;5\n", "a;b\n1;2;3\n2;4;\n"})
  void otherLongRowsAreRefused(String content) {
    assertThatThrownBy(() -> open(content, Map.of())).hasMessageContaining("more values");
  }

  @Test
  void aGzipFileIsReadIfItIsWhole(@TempDir Path folder) throws IOException {
    Path path = folder.resolve("table.CSV.GZ");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(path))) {
      out.write(("name;x\n" + "a;0,5\n".repeat(1000)).getBytes(StandardCharsets.UTF_8));
    }
    InputFile file = InputFile.of(path, name -> Optional.empty());
    assertThat(lines(file.open())).hasSize(1001).endsWith("a|0.5");
    assertThat(file.open().rowBound()).isGreaterThanOrEqualTo(1000);

    byte[] whole = Files.readAllBytes(path);
    for (int length : new int[] {1, whole.length / 2, whole.length - 1}) {
      Files.write(path, Arrays.copyOf(whole, length));
      assertThatThrownBy(file::open).isInstanceOf(Refusal.class).hasMessageContaining("gzip");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"#id", "% cover"})
  void aWrittenHeaderIsNoComment(String name) throws IOException {
    Path file = scratchFile();
    try (CsvSink sink = new CsvSink(file, Schema.of(Column.text(name)))) {
      sink.add(new Cell[] {Cells.text("a")});
    }
    assertThat(lines(open(Files.readString(file), Map.of()))).containsExactly(name, "a");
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
  void aShortRowDoesNotChangeTheRowsBelow() throws IOException {
    assertThat(cells(open("a,b\n1,x\n1\n1,\n1\n1,x\n", Map.of())))
        .filteredOn(cell -> !cell.text().equals("1"))
        .containsExactly(
            Cells.text("x"),
            Cells.PAST_THE_END,
            Cells.MISSING,
            Cells.PAST_THE_END,
            Cells.text("x"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r", "\r\n"})
  void linesAreCountedAcrossBuffers(String end) throws IOException {
    String content = "a" + (end + "1").repeat(20_000);
    assertThat(open(content, Map.of()).rowBound()).isEqualTo(20_001);
    assertThat(open(content + end, Map.of()).rowBound()).isEqualTo(20_001);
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
    return CsvTable.open(InputFile.of(file, name -> Optional.ofNullable(options.get(name))));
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

  static List<String> lines(Table table) {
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
