package org.gibbsblocks.core.chain.mass;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.dfp.Dfp;
import org.apache.commons.math3.dfp.DfpField;
import org.apache.commons.math3.dfp.DfpMath;
import org.gibbsblocks.core.chain.mass.Semiring.Slice;
import org.junit.jupiter.api.Test;

class MassTest {
  private static final DfpField SIXTY_DIGITS = new DfpField(60);

  @Property(tries = 200, seed = "1")
  void expOfATypedDecimalHas27Digits(
      @ForAll @IntRange(min = -999_999, max = 999_999) int thousandths) {
    String typed = BigDecimal.valueOf(thousandths, 3).toPlainString();
    Mass mass = Mass.exp(Double.parseDouble(typed));
    Dfp expected =
        DfpMath.exp(SIXTY_DIGITS.newDfp(typed).subtract((double) Mass.UNIT * mass.scale()));
    Dfp actual = exact(mass.high()).add(exact(mass.low()));
    assertThat(actual.divide(expected).subtract(1).abs().toDouble()).isLessThan(1e-27);
  }

  private static Dfp exact(double value) {
    return SIXTY_DIGITS.newDfp(new BigDecimal(value).toPlainString());
  }

  @Test
  void typedProbabilitiesAddUpToOne() {
    assertThat(Semiring.SUM.total(Mass.of(0.1), Mass.of(0.2), Mass.of(0.7)).log())
        .isCloseTo(0, within(1e-31));
  }

  @Test
  void weightsSpanEveryDouble() {
    for (double weight : new double[] {Double.MIN_VALUE, 1e-300, 1e-29, 1e29, Double.MAX_VALUE}) {
      assertThat(Mass.of(weight).log()).isCloseTo(Math.log(weight), within(1e-12));
    }
  }

  @Test
  void aSmallPotentialOutlivesVastOnesThatCancel() {
    Mass product = Mass.exp(0.25);
    for (double potential : new double[] {1e300, 3e150, -7e20, -1e300, 7e20, -3e150}) {
      product = product.times(Mass.exp(potential));
    }
    assertThat(product.log()).isCloseTo(0.25, within(1e-15));
  }

  @Property(tries = 1500, seed = "2")
  void theFlatProductIsThePlainOne(@ForAll Random random, @ForAll Semiring fold) {
    int count = 12 + random.nextInt(20);
    Slice a = slice(count, random);
    Slice b = slice(count, random);
    Mass plain = fold.dot(a, b, count);
    Mass flat = new FlatSlice(a, count).dot(new FlatSlice(b, count), fold);
    assertThat(flat.isZero()).isEqualTo(plain.isZero());
    if (!plain.isZero()) {
      assertThat(flat.logOver(plain)).isCloseTo(0, within(fold == Semiring.BEST ? 1e-15 : 1e-29));
    }
    if (fold == Semiring.ENTROPY) {
      assertThat(flat.entropy()).isCloseTo(plain.entropy(), within(1e-11 * plain.entropy()));
    }
  }

  private static Slice slice(int count, Random random) {
    double spread = new double[] {1, 30, 150, 1000, 1e30}[random.nextInt(5)];
    double zeros = random.nextInt(3) * 0.45;
    double entropy = random.nextInt(2);
    Mass[] masses = new Mass[count];
    Arrays.setAll(
        masses,
        k ->
            random.nextDouble() < zeros
                ? Mass.ZERO
                : Mass.exp(spread * random.nextGaussian())
                    .withEntropy(entropy * random.nextDouble()));
    return Slice.of(masses);
  }
}
