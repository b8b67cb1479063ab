package org.gibbsblocks.tables.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class WideMatrixTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Row names,a,b;a,0,5;b,7,-             | a b
          From,b,a;a,5,0;b,,7                   | a b
          a,b;0,5;7,NA                          | a b
          V1,V2;0,5;7,                          | 1 2
          Column0,Column1,Column2;p,0,5;q,7,    | p q
          Column0,2,1;1,5,0;2,,7                | 1 2
          X,X4,X3;3,5,0;4,,7                    | 3 4
          Row names,a,b;1,0,5;2,7,              | a b
          State,a+Sum(n),b+Sum(n);a,0,5;b,7,    | a b
          State,y,n;y,0,5;n,7,                  | y n
          """)
  void aSquareMatrixIsFoundInAnyForm(String lines, String names) {
    WideMatrix matrix = read(Trial.parse(lines.split(";")));

    assertThat(matrix.isSquare()).isTrue();
    assertThat(matrix.columnNames()).containsExactly(names.split(" "));
    assertThat(List.of(matrix.value(0, 0), matrix.value(0, 1), matrix.value(1, 0)))
        .containsExactly(0d, 5d, 7d);
    assertThat(matrix.value(1, 1)).isNaN();
  }

  @Test
  void rowIdsNameTheRowsUnlessKnimeMadeThemUp() {
    MemoryTable table = Trial.parse("a,b", "1,2", "3,4");

    assertThat(read(withRowIds(table, "b", "a")).value(0, 0)).isEqualTo(2);
    assertThat(read(withRowIds(table, "Row0", "Row1")).rowNames()).containsExactly("a", "b");
    assertThat(read(withRowIds(table, "x", "y")).isSquare()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Name,a,b;a,0,1;a,1,0            | row 1 has the same name
          Name,a,b;a,0,x;b,1,0            | is not a number
          Name,a,b,Total;a,0,1,1;b,1,0,1  | totals
          p,q;5,1;3,1;9,0;1,1;2,0         | names or values
          """)
  void whatIsNoMatrixIsRefused(String lines, String words) {
    assertThatThrownBy(() -> read(Trial.parse(lines.split(";")))).hasMessageContaining(words);
  }

  /** The table as KNIME holds it, with a name beside each row. */
  public static MemoryTable withRowIds(MemoryTable table, String... ids) {
    MemoryTable named = new MemoryTable(table.schema());
    table.forEach(
        row -> {
          Cell[] cells = new Cell[table.schema().size()];
          Arrays.setAll(cells, row::cell);
          named.add(row.number(), ids[(int) row.number() - 1], cells);
        });
    return named;
  }

  private static WideMatrix read(MemoryTable table) {
    Header header = new Header(InPort.required("matrix", ""), table.schema());
    ColumnRoles roles = new ColumnRoles(header, Settings.of(List.of(), Map.of(), Set.of()));
    return Run.with(
        1, Monitor.SILENT, run -> WideMatrix.read(new Input(header, table), roles, run));
  }
}
