package org.gibbsblocks.core.ising.exact.algebra;

/**
 * The inner loops of the exact back ends. Java 17's compiler vectorises a loop only where all
 * arrays share one index, so tables are worked on in rows. It also gives up on sums whose terms it
 * has reordered, so they are written as differences.
 */
public final class VectorLoops {
  private VectorLoops() {}

  /** (u, v) = (a x + b y, c x + d y), where u and v may be x and y. */
  public static void butterfly(
      double[] x,
      double[] y,
      double[] u,
      double[] v,
      double a,
      double b,
      double c,
      double d,
      int n) {
    double minusB = -b;
    double minusD = -d;
    for (int i = 0; i < n; i++) {
      double p = x[i];
      double q = y[i];
      u[i] = a * p - minusB * q;
      v[i] = c * p - minusD * q;
    }
  }

  /**
   * Two butterflies with 1 on their diagonals, on four rows in place. A row loses its entry of
   * {@code early} times its partner at the distance {@code near}, and then likewise {@code late} at
   * {@code far}.
   */
  public static void twoButterflies(
      double[][] rows, double[] early, double[] late, int row, int near, int far, int n) {
    double[] w = rows[row], x = rows[row + near], y = rows[row + far], z = rows[row + near + far];
    double e0 = early[row],
        e1 = early[row + near],
        e2 = early[row + far],
        e3 = early[row + near + far];
    double l0 = late[row], l1 = late[row + near], l2 = late[row + far], l3 = late[row + near + far];
    for (int i = 0; i < n; i++) {
      double a = w[i], b = x[i], c = y[i], d = z[i];
      double p = a - e0 * b, q = b - e1 * a, r = c - e2 * d, s = d - e3 * c;
      w[i] = p - l0 * r;
      y[i] = r - l2 * p;
      x[i] = q - l1 * s;
      z[i] = s - l3 * q;
    }
  }

  /** x = a x + b. */
  public static void scaleAndShift(double[] x, double a, double b, int n) {
    double minusB = -b;
    for (int i = 0; i < n; i++) {
      x[i] = a * x[i] - minusB;
    }
  }

  /** (u, v) += G (x, y). The matrix is at {@code at} plus 0, down, across and both. */
  public static void addButterfly(
      double[] u,
      double[] v,
      double[] x,
      double[] y,
      double[] g,
      int at,
      int down,
      int across,
      int n) {
    double g0 = -g[at], g1 = -g[at + down], g2 = -g[at + across], g3 = -g[at + down + across];
    for (int i = 0; i < n; i++) {
      double p = x[i];
      double q = y[i];
      double r = u[i];
      double s = v[i];
      u[i] = r - g0 * p - g1 * q;
      v[i] = s - g2 * p - g3 * q;
    }
  }

  /** (u, v) = F (u, v) + G (x, y). With both matrices placed likewise. */
  public static void twinButterfly(
      double[] u,
      double[] v,
      double[] f,
      double[] x,
      double[] y,
      double[] g,
      int at,
      int down,
      int across,
      int n) {
    double f0 = f[at], f1 = -f[at + down], f2 = f[at + across], f3 = -f[at + down + across];
    double g0 = -g[at], g1 = -g[at + down], g2 = -g[at + across], g3 = -g[at + down + across];
    for (int i = 0; i < n; i++) {
      double p = u[i];
      double q = v[i];
      double r = x[i];
      double s = y[i];
      u[i] = f0 * p - f1 * q - g0 * r - g1 * s;
      v[i] = f2 * p - f3 * q - g2 * r - g3 * s;
    }
  }

  /** The butterfly of three states, in place, with the matrix by rows. */
  public static void threeWay(double[] x, double[] y, double[] z, double[] m, int n) {
    double a0 = m[0], a1 = -m[1], a2 = -m[2];
    double b0 = m[3], b1 = -m[4], b2 = -m[5];
    double c0 = m[6], c1 = -m[7], c2 = -m[8];
    for (int i = 0; i < n; i++) {
      double p = x[i];
      double q = y[i];
      double r = z[i];
      x[i] = a0 * p - a1 * q - a2 * r;
      y[i] = b0 * p - b1 * q - b2 * r;
      z[i] = c0 * p - c1 * q - c2 * r;
    }
  }

  /** u = kept u + a x + b y + c z. */
  public static void combine(
      double[] u,
      double kept,
      double[] x,
      double a,
      double[] y,
      double b,
      double[] z,
      double c,
      int n) {
    double minusA = -a;
    double minusB = -b;
    double minusC = -c;
    for (int i = 0; i < n; i++) {
      u[i] = kept * u[i] - minusA * x[i] - minusB * y[i] - minusC * z[i];
    }
  }

  /** In partial sums, like {@link #dot}. */
  public static double sum(double[] x, int n) {
    double a = 0;
    double b = 0;
    int i = 0;
    for (; i < n - 3; i += 4) {
      a += x[i] + x[i + 1];
      b += x[i + 2] + x[i + 3];
    }
    for (; i < n; i++) {
      a += x[i];
    }
    return a + b;
  }

  /** Several partial sums, as each addition would wait for the one before. */
  public static double dot(double[] x, double[] y, int n) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    int i = 0;
    for (; i < n - 3; i += 4) {
      a += x[i] * y[i];
      b += x[i + 1] * y[i + 1];
      c += x[i + 2] * y[i + 2];
      d += x[i + 3] * y[i + 3];
    }
    for (; i < n; i++) {
      a += x[i] * y[i];
    }
    return (a + b) + (c + d);
  }

  /**
   * Adds x.u, y.u, x.v and y.v to the sums at {@code at} plus 0, down, across and both. n is even.
   */
  public static void dots(
      double[] x,
      double[] y,
      double[] u,
      double[] v,
      double[] sums,
      int at,
      int down,
      int across,
      int n) {
    // Two sets of sums, as each addition would wait for the one before.
    double xu = 0, yu = 0, xv = 0, yv = 0;
    double xu2 = 0, yu2 = 0, xv2 = 0, yv2 = 0;
    for (int i = 1; i < n; i += 2) {
      xu += x[i] * u[i];
      yu += y[i] * u[i];
      xv += x[i] * v[i];
      yv += y[i] * v[i];
      xu2 += x[i - 1] * u[i - 1];
      yu2 += y[i - 1] * u[i - 1];
      xv2 += x[i - 1] * v[i - 1];
      yv2 += y[i - 1] * v[i - 1];
    }
    sums[at] += xu + xu2;
    sums[at + down] += yu + yu2;
    sums[at + across] += xv + xv2;
    sums[at + down + across] += yv + yv2;
  }

  /** Copies four rows to the table, each lane's four entries side by side. */
  public static void scatter(
      double[] table, int start, int[] lanes, double[] x, double[] y, double[] u, double[] v) {
    for (int i = 0; i < lanes.length; i++) {
      int at = start + lanes[i];
      table[at] = x[i];
      table[at + 1] = y[i];
      table[at + 2] = u[i];
      table[at + 3] = v[i];
    }
  }

  public static void scatter(double[] table, int start, int[] lanes, double[] x) {
    for (int i = 0; i < lanes.length; i++) {
      table[start + lanes[i]] = x[i];
    }
  }

  public static void gather(
      double[] table, int start, int[] lanes, double[] x, double[] y, double[] u, double[] v) {
    for (int i = 0; i < lanes.length; i++) {
      int at = start + lanes[i];
      x[i] = table[at];
      y[i] = table[at + 1];
      u[i] = table[at + 2];
      v[i] = table[at + 3];
    }
  }

  public static void gather(double[] table, int start, int[] lanes, double[] x) {
    for (int i = 0; i < lanes.length; i++) {
      x[i] = table[start + lanes[i]];
    }
  }
}
