package org.gibbsblocks.tables.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.read.ColumnRoles.Partners;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Settings;
import org.junit.jupiter.api.Test;

class ColumnRolesTest {
  private static final InPort PORT = InPort.required("edges", "");
  private static final ColumnSetting SOURCE =
      ColumnSetting.guessed(About.of("source-column", "", ""), PORT, "Source", "from", "src")
          .orVaguely("a");
  private static final ColumnSetting TARGET =
      ColumnSetting.guessed(About.of("target-column", "", ""), PORT, "Target", "to", "dst");
  private static final List<List<Partners>> ENDS =
      List.of(
          List.of(new Partners("Source", "Target")),
          List.of(new Partners("from", "to"), new Partners("src", "dst")));

  private static ColumnRoles roles(String header, Map<String, List<String>> texts) {
    return new ColumnRoles(
        new Header(PORT, Trial.parse(header).schema()),
        Settings.of(List.of(SOURCE, TARGET), texts, Set.of(PORT)));
  }

  @Test
  void theSettingBeatsTheModelWhichBeatsTheName() {
    String header = "a,from,source,p,q";
    assertThat(
            roles(header, Map.of("source-column", List.of("q")))
                .remember(SOURCE, "p")
                .get(SOURCE)
                .name())
        .isEqualTo("q");
    assertThat(roles(header, Map.of()).remember(SOURCE, "p").get(SOURCE).name()).isEqualTo("p");
    assertThat(roles(header, Map.of()).remember(SOURCE, "gone").get(SOURCE).name())
        .isEqualTo("source");
    assertThat(roles("a,from", Map.of()).get(SOURCE).name()).isEqualTo("from");
    assertThat(roles("a,b", Map.of()).get(SOURCE).name()).isEqualTo("a");
  }

  @Test
  void namesThatGoTogetherBeatOneThatFitsAlone() {
    ColumnRoles roles = roles("source,from,to", Map.of());
    roles.findPair(SOURCE, TARGET, ENDS);
    assertThat(roles.describe()).isEqualTo("edges: Source = from, Target = to, not used = source");
  }

  @Test
  void aTieNamesBothReadings() {
    assertThatThrownBy(() -> roles("from,to,src,dst", Map.of()).findPair(SOURCE, TARGET, ENDS))
        .hasMessageContaining("\"from\" and \"to\", or \"src\" and \"dst\"");
    assertThatThrownBy(() -> roles("from,src", Map.of()).get(SOURCE))
        .hasMessageContaining("\"from\", \"src\"");
  }

  @Test
  void aColumnPlaysOneRole() {
    ColumnRoles both =
        roles("p,q", Map.of("source-column", List.of("p"), "target-column", List.of("p")));
    assertThatThrownBy(() -> both.findPair(SOURCE, TARGET, ENDS))
        .hasMessageContaining("both as Source and as Target");
    assertThat(roles("from,q", Map.of("target-column", List.of("from"))).find(SOURCE)).isEmpty();
  }
}
