package org.gibbsblocks.tables.ising.sampler;

import org.gibbsblocks.tables.Trial;

/** Ways to start a trial of the sampler. */
final class Trials {
  private Trials() {}

  /** With these settings, each as "key=value". */
  static Trial with(String... settings) {
    Trial trial = Trial.of(new IsingSamplerNode());
    for (String setting : settings) {
      int at = setting.indexOf('=');
      trial.set(setting.substring(0, at), setting.substring(at + 1));
    }
    return trial;
  }

  static Trial lattice(int rows, int columns, String... settings) {
    return with(settings)
        .set("rows", Integer.toString(rows))
        .set("columns", Integer.toString(columns));
  }
}
