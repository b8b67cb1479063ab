package org.gibbsblocks.core.ising.fit.problem;

import java.util.Arrays;
import org.gibbsblocks.core.numerics.ArrayAlgebra;

/**
 * Scratch space for one sparse vector over the parameters for each state. The parameters in use
 * have a slot each, which all the rows share.
 */
public final class StateVectors {
  private final double[][] values;
  private final int[] slots;
  private final int[] parameters;
  private int size;

  public StateVectors(int states, int parameterCount) {
    values = new double[states][parameterCount];
    slots = new int[parameterCount];
    parameters = new int[parameterCount];
    Arrays.fill(slots, -1);
  }

  public void clear() {
    for (int slot = 0; slot < size; slot++) {
      slots[parameters[slot]] = -1;
    }
    size = 0;
  }

  public void copy(StateVectors other) {
    clear();
    for (int slot = 0; slot < other.size; slot++) {
      for (int state = 0; state < values.length; state++) {
        add(state, other.parameters[slot], other.values[state][slot]);
      }
    }
  }

  public int size() {
    return size;
  }

  public int parameter(int slot) {
    return parameters[slot];
  }

  /** A state's values by slot. */
  public double[] row(int state) {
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
  public void addRow(
      int state, StateVectors other, int otherState, double factor, int[] renumbering) {
    double[] row = other.values[otherState];
    for (int slot = 0; slot < other.size; slot++) {
      add(state, renumbering[other.parameters[slot]], factor * row[slot]);
    }
  }

  public double dot(int state, double[] vector) {
    double[] row = values[state];
    double sum = 0;
    for (int slot = 0; slot < size; slot++) {
      sum += row[slot] * vector[parameters[slot]];
    }
    return sum;
  }

  /** Takes their mean from the rows. Going by one state keeps that state's tiny remainder exact. */
  public void centre(double[] probabilities, int by) {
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

  /**
   * Adds a multiple of a row's outer product to a matrix that {@link ArrayAlgebra#fold} completes.
   */
  public void addSquare(int state, double factor, double[][] matrix) {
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
