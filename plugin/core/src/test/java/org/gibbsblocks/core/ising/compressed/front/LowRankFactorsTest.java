package org.gibbsblocks.core.ising.compressed.front;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;

class LowRankFactorsTest {
  @Test
  void discardsWhatItSaysAndLittleMoreThanTheSingularValues() {
    Random random = new Random(1);
    LowRankFactors factors = new LowRankFactors();
    for (int trial = 0; trial < 100; trial++) {
      int rows = 6 + random.nextInt(12);
      int columns = 6 + random.nextInt(12);
      RealMatrix matrix = MatrixUtils.createRealMatrix(rows, columns);
      for (int k = 0; k < 12; k++) {
        RealMatrix left = MatrixUtils.createColumnRealMatrix(random.doubles(rows, -1, 1).toArray());
        RealMatrix right =
            MatrixUtils.createRowRealMatrix(random.doubles(columns, -1, 1).toArray());
        matrix = matrix.add(left.multiply(right).scalarMultiply(Math.pow(0.2, k)));
      }
      double[] flat = Arrays.stream(matrix.getData()).flatMapToDouble(Arrays::stream).toArray();
      factors.factor(
          Arrays.copyOf(flat, LowRankFactors.room(rows, columns)),
          rows,
          columns,
          new Truncation(0, 4));
      double[] product = new double[flat.length];
      SmallProducts.transposedTimes(factors.basis, factors.coefficients, product, rows, 4, columns);
      double norm = matrix.getFrobeniusNorm();
      double missed = 0;
      for (int k = 0; k < flat.length; k++) {
        missed += Math.pow(flat[k] / norm - product[k], 2);
      }
      double[] singular = new SingularValueDecomposition(matrix).getSingularValues();
      double least = Arrays.stream(singular).skip(4).map(s -> Math.pow(s / norm, 2)).sum();
      assertThat(factors.discarded)
          .isCloseTo(missed, within(1e-9 * missed))
          .isBetween(0.999 * least, 1.5 * least);
    }
  }
}
