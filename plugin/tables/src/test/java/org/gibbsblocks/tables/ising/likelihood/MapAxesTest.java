package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gibbsblocks.tables.ising.likelihood.Tables.headed;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Maps are drawn the way up that their coordinates mean. */
class MapAxesTest {
  private static final List<String> MAP =
      List.of("1110000", "1111000", "1100010", "1000000", "0010000", "0000011");

  @ParameterizedTest
  @CsvSource({"y,x", "Northing,Easting", "latitude,longitude"})
  void northIsUp(String north, String east) {
    List<String> mirrored = new ArrayList<>(MAP);
    Collections.reverse(mirrored);
    List<JsonObject> byRows = maps(sites(MAP));
    List<JsonObject> byNorth = maps(headed(north + "," + east + ",Value", sites(mirrored)));

    assertThat(byNorth).hasSize(4);
    assertThat(byRows.get(0).get("rows").toString()).contains("\"Row\"", "[\"1\",\"2\",");
    assertThat(byNorth.get(0).get("rows").toString()).contains('"' + north + '"', "[\"6\",\"5\",");
    assertThat(byNorth.get(0).get("columns").toString()).contains('"' + east + '"');
    assertThat(byNorth.get(0).get("values")).isNotNull().isEqualTo(byRows.get(0).get("values"));
    assertThat(byNorth.get(3).getAsJsonArray("marks").asList())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(byRows.get(3).getAsJsonArray("marks").asList());
  }

  private static List<JsonObject> maps(List<String> data) {
    return mapsIn(JsonParser.parseString(on(data).run().report().view().json())).toList();
  }

  private static Stream<JsonObject> mapsIn(JsonElement json) {
    if (json instanceof JsonObject object) {
      return object.has("colours")
          ? Stream.of(object)
          : object.asMap().values().stream().flatMap(MapAxesTest::mapsIn);
    }
    return json.isJsonArray()
        ? json.getAsJsonArray().asList().stream().flatMap(MapAxesTest::mapsIn)
        : Stream.empty();
  }
}
