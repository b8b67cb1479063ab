package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** Binary edges among planted blocks, which fall off with the nodes' distance in a square. */
record DistanceNetwork(int nodes, int blocks) {
  /** A row for every pair, with its Distance. */
  Path write(Path file) throws IOException {
    Random random = new Random(1);
    double[] x = random.doubles(nodes).toArray();
    double[] y = random.doubles(nodes).toArray();
    try (var out = Files.newBufferedWriter(file)) {
      out.write("Source,Target,Weight,Distance\n");
      for (int i = 0; i < nodes; i++) {
        for (int j = i + 1; j < nodes; j++) {
          double distance = Math.rint(1e4 * Math.hypot(x[i] - x[j], y[i] - y[j])) / 1e4;
          double odds = 60.0 / nodes * Math.exp(((i - j) % blocks == 0 ? 2 : 0) - 3 * distance);
          out.write(
              i
                  + ","
                  + j
                  + ","
                  + (random.nextDouble() * (1 + odds) < odds ? 1 : 0)
                  + ","
                  + distance
                  + "\n");
        }
      }
    }
    return file;
  }
}
