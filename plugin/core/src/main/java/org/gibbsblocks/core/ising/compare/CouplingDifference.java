package org.gibbsblocks.core.ising.compare;

import java.util.List;
import java.util.OptionalInt;

/**
 * The test that groups share all couplings, and the test of each. A figure is NaN where there is
 * none.
 *
 * @param degreesOfFreedom where the p comes from a chi-squared law
 * @param test its name, for a summary
 * @param pOfEach by parameter
 * @param adjustedPOfEach adjusted so that its level holds for all couplings together
 */
public record CouplingDifference(
    double statistic,
    OptionalInt degreesOfFreedom,
    double p,
    String test,
    double[] pOfEach,
    double[] adjustedPOfEach,
    List<String> warnings) {}
