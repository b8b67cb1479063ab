package org.gibbsblocks.core.numerics;

import java.util.Arrays;
import org.apache.commons.math3.util.MathArrays;
import org.gibbsblocks.core.run.Run;

/** Arithmetic on plain arrays that Commons Math would copy, or not let the user cancel. */
public final class ArrayAlgebra {
  private ArrayAlgebra() {}

  public static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int k = 0; k < a.length; k++) {
      sum += a[k] * b[k];
    }
    return sum;
  }

  public static double largest(double[] vector) {
    return Arrays.stream(vector).map(Math::abs).max().orElse(0);
  }

  /** The point {@code from + length * direction}. */
  public static double[] along(double[] from, double[] direction, double length) {
    return MathArrays.ebeAdd(from, MathArrays.scale(length, direction));
  }

  public static double[] times(double[][] matrix, double[] vector) {
    return Arrays.stream(matrix).mapToDouble(row -> dot(row, vector)).toArray();
  }

  public static void add(double[] sum, double[] term, double factor) {
    for (int k = 0; k < term.length; k++) {
      sum[k] += factor * term[k];
    }
  }

  public static void add(double[][] sum, double[][] term) {
    for (int row = 0; row < sum.length; row++) {
      add(sum[row], term[row], 1);
    }
  }

  /** Makes a matrix symmetric in which each product stands on just one side of the diagonal. */
  public static void fold(double[][] matrix) {
    for (int row = 0; row < matrix.length; row++) {
      for (int column = 0; column < row; column++) {
        matrix[row][column] += matrix[column][row];
        matrix[column][row] = matrix[row][column];
      }
    }
  }

  /** Bread x meat x the transposed bread, for the symmetric part of the meat. */
  public static double[][] sandwich(double[][] bread, double[][] meat, Run run) {
    double[][] product = new double[bread.length][];
    run.parallel(bread.length, row -> product[row] = times(bread, times(meat, bread[row])));
    for (int row = 0; row < product.length; row++) {
      for (int column = 0; column < row; column++) {
        product[row][column] = (product[row][column] + product[column][row]) / 2;
        product[column][row] = product[row][column];
      }
    }
    return product;
  }

  public static double[] select(double[] vector, int[] indices) {
    return Arrays.stream(indices).mapToDouble(index -> vector[index]).toArray();
  }

  public static double[][] select(double[][] matrix, int[] indices) {
    return Arrays.stream(indices)
        .mapToObj(row -> select(matrix[row], indices))
        .toArray(double[][]::new);
  }

  /** Undoes {@link #select}, with zeros for the rest. */
  public static double[] spread(double[] vector, int[] indices, int size) {
    double[] whole = new double[size];
    for (int k = 0; k < indices.length; k++) {
      whole[indices[k]] = vector[k];
    }
    return whole;
  }

  public static double[][] spread(double[][] matrix, int[] indices, int size) {
    double[][] whole = new double[size][size];
    for (int k = 0; k < indices.length; k++) {
      whole[indices[k]] = spread(matrix[k], indices, size);
    }
    return whole;
  }
}
