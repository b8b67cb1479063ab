package org.gibbsblocks.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AsciiRasterTest {
  private static final String SHAPE = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        SHAPE + "NODATA_value 255\n 0 1 255\n 255 255 255\n",
        SHAPE + "0 1 -9999\n-9999 -9999 -9999",
        SHAPE + "NODATA_value -1\n0 1\n-1.0 -1,00\t-1\n\n-1\n",
        SHAPE
            + "NODATA_value -3.4028234663852886e+38\n0 1 -3.4028235e38 -3.4028235E+38 -3.4028235e38 -3.4028235e38",
        "NROWS\t2\r\nNCOLS   3\r\nXLLCENTER 0\r\nYLLCENTER 0\r\nDX 1\r\nDY 2\r\nNODATA_VALUE *\r\n0 1 *\r\n* * *\r\n",
        SHAPE + "NODATA_value nan\n0 1 nan\nNaN nan nan\n"
      })
  void readsEachSavedFormAlike(String content) throws IOException {
    assertThat(lines(content)).containsExactly("Row|Column 1|Column 2|Column 3", "1|0|1|", "2|||");
  }

  @Test
  void theValuesMustFillTheShape() {
    assertThatThrownBy(() -> lines(SHAPE + "0 1 0\n1 0\n"))
        .hasMessageContainingAll("fewer", "nrows");
    assertThatThrownBy(() -> lines(SHAPE + "0 1 0\n1 0 1 1\n")).hasMessageContaining("more values");
    assertThatThrownBy(() -> lines("ncols 1e12\nnrows 1\n0\n")).hasMessageContaining("needs ncols");
    assertThatThrownBy(() -> lines("ncols 1\n0\n")).hasMessageContaining("needs nrows");
  }

  @Test
  void aTableOfThatExtensionIsStillATable() throws IOException {
    assertThat(lines("a,b\n1,2\n")).containsExactly("a|b", "1|2");
  }

  private List<String> lines(String content) throws IOException {
    Path path = Files.writeString(folder.resolve("map.ASC"), content);
    return CsvTableTest.lines(InputFile.of(path, option -> Optional.empty()).open());
  }
}
