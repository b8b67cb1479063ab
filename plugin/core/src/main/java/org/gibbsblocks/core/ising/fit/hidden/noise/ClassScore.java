package org.gibbsblocks.core.ising.fit.hidden.noise;

import java.util.Optional;

/**
 * What its sites say of one class's parameters.
 *
 * @param information what it would be if the classes were seen
 * @param improved the parameters after a step of EM
 * @param collapse how the class has collapsed, as the end of a sentence that starts "a class"
 */
public record ClassScore(
    double[] gradient, double[][] information, double[] improved, Optional<String> collapse) {
  public static final String EMPTY = "is left without sites";
}
