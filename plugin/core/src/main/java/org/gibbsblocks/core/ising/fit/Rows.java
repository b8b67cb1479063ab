package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;

/**
 * Scratch space for one sparse vector over the parameters for each state. The parameters in use
 * have a slot each, which all the rows share.
 */
final class Rows {
  private final double[][] values;
  private final int[] slots;
  private final int[] parameters;
  private int size;

  Rows(int states, int parameterCount) {
    values = new double[states][parameterCount];
    slots = new int[parameterCount];
    parameters = new int[parameterCount];
    Arrays.fill(slots, -1);
  }

  void clear() {
    for (int slot = 0; slot < size; slot++) {
      slots[parameters[slot]] = -1;
    }
    size = 0;
  }

  void copy(Rows other) {
    clear();
    for (int slot = 0; slot < other.size; slot++) {
      for (int state = 0; state < values.length; state++) {
        add(state, other.parameters[slot], other.values[state][slot]);
      }
    }
  }

  int size() {
    return size;
  }

  int parameter(int slot) {
    return parameters[slot];
  }

  /** A state's values by slot. */
  double[] row(int state) {
    return values[state];
  }

  void add(int state, int parameter, double value) {
    values[state][slot(parameter)] += value;
  }

  void addToBoth(int parameter, double lower, double upper) {
    int slot = slot(parameter);
    values[0][slot] += lower;
    values[1][slot] += upper;
  }

  /** Adds a multiple of a row of another to a row of this, with its parameters renumbered. */
  void addRow(int state, Rows other, int otherState, double factor, int[] renumbering) {
    double[] row = other.values[otherState];
    for (int slot = 0; slot < other.size; slot++) {
      add(state, renumbering[other.parameters[slot]], factor * row[slot]);
    }
  }

  double dot(int state, double[] vector) {
    double[] row = values[state];
    double sum = 0;
    for (int slot = 0; slot < size; slot++) {
      sum += row[slot] * vector[parameters[slot]];
    }
    return sum;
  }

  /** Takes their mean from the rows. Going by one state keeps that state's tiny remainder exact. */
  void centre(double[] probabilities, int by) {
    for (int slot = 0; slot < size; slot++) {
      double origin = values[by][slot];
      double mean = 0;
      for (int state = 0; state < values.length; state++) {
        mean += probabilities[state] * (values[state][slot] - origin);
      }
      for (double[] row : values) {
        row[slot] = (row[slot] - origin) - mean;
      }
    }
  }

  /** Adds a multiple of a row's outer product to a matrix that {@link Matrices#fold} completes. */
  void addSquare(int state, double factor, double[][] matrix) {
    double[] row = values[state];
    for (int a = 0; a < size; a++) {
      double scaled = factor * row[a];
      double[] target = matrix[parameters[a]];
      for (int b = 0; b <= a; b++) {
        target[parameters[b]] += scaled * row[b];
      }
    }
  }

  private int slot(int parameter) {
    if (slots[parameter] < 0) {
      slots[parameter] = size;
      parameters[size] = parameter;
      for (double[] row : values) {
        row[size] = 0;
      }
      size++;
    }
    return slots[parameter];
  }
}
