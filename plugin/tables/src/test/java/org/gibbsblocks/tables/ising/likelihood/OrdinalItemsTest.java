package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertSameFit;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;
import static org.gibbsblocks.tables.ising.likelihood.Tables.with;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.sampler.IsingSamplerNode;
import org.junit.jupiter.api.Test;

class OrdinalItemsTest {
  private static final List<String> ANSWERS = survey(300, 3, 5, 1);

  @Test
  void aSharedScaleIsOrdinalHoweverItsLevelsAreWritten() {
    Trial.Ran plain = items(ANSWERS, "").run();

    assertThat(plain.texts("model", "Spins")).containsOnly("ordinal");
    assertSameFit(items(changed(line -> line.replaceAll("\\d", "$00")), "").run(), plain);
    assertSameFit(
        items(changed(line -> line.replace("0", "0 = never").replace("4", "4+")), "").run(), plain);
    assertRefused(items(ANSWERS, "spins=-1/+1"), "third value", "spins to ordinal");
  }

  @Test
  void levelsThatNobodyChoseKeepTheirPlaceAndSurviveTheModelTable() {
    List<String> lacking =
        changed(line -> line.replace('2', '3').replaceFirst("^0", "1").replaceFirst("4$", "3"));
    Trial.Ran fit = items(lacking, "").run();
    Trial.Ran again = on(lacking).table(DataSettings.MODEL, fit.table("model")).run();
    IsingSamplerNode sampler = new IsingSamplerNode();
    Trial.Ran drawn =
        set(Trial.of(sampler), "samples=300 layout=items")
            .table(sampler.info().inPorts().get(0), fit.table("model"))
            .run();

    assertThat(fit.texts("model", "State labels")).containsOnly("0|1|2|3|4");
    assertThat(fit.figure("Parameters")).isEqualTo(2 + 3 + 2 + 3);
    assertThat(again.figure("AIC")).isCloseTo(fit.figure("AIC"), within(1e-8));
    assertThat(again.texts("model", "Details"))
        .containsOnly("Fitted by: estimator=exact|penalty=none");
    assertThat(drawn.numbers("samples", "q1")).containsOnly(1, 3, 4);
    assertThat(drawn.numbers("samples", "q3")).containsOnly(0, 1, 3);
  }

  @Test
  void whatIsUnlikeTheRestStopsTheNode() {
    assertRefused(items(with(ANSWERS, "1,5,2"), ""), "q2", "\"5\"", "outside the scale");
    assertRefused(items(with(ANSWERS, "9,9,2"), ""), "\"9\"", "missing-values");
    assertRefused(items(with(ANSWERS, "1,often,2"), ""), "\"often\"", "no number");
    assertRefused(items(withColumn("sex", row -> row % 2 + 1, ANSWERS), ""), "\"sex\"");
    assertRefused(items(withColumn("age", row -> 20 + row % 30, ANSWERS), ""), "\"age\"");
    assertRefused(items(with(survey(100, 3, 2, 1), "9,0,1"), ""), "\"9\"", "third value");
    assertRefused(items(changed(line -> line.replaceFirst("^\\d", "2")), ""), "q1", "always '2'");
  }

  @Test
  void aQuestionnaireIsToldFromAMapByItsValues() {
    Random random = new Random(1);
    List<String> answers = rows(column -> random.nextInt(7) > column ? "1" : "0");
    int[] above = new int[5];
    List<String> map = rows(column -> "" + (above[column] ^= random.nextInt(30) == 0 ? 1 : 0));

    assertSameFit(on(answers).run(), items(answers, "").run());
    assertRefused(on(map), "set layout to grid");
    assertRefused(on(rows(column -> "" + random.nextInt(2))), "set layout to grid");
  }

  private static List<String> rows(IntFunction<String> cell) {
    return IntStream.rangeClosed(0, 300)
        .mapToObj(row -> Tables.joined(5, row == 0 ? k -> "V" + (k + 1) : cell))
        .toList();
  }

  private static List<String> changed(UnaryOperator<String> change) {
    return ANSWERS.stream().map(line -> line.startsWith("q") ? line : change.apply(line)).toList();
  }

  private static Trial items(List<String> lines, String settings) {
    return set(on(lines), "layout=items " + settings);
  }
}
