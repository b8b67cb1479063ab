package org.gibbsblocks.core.sbm.covariates;

import java.util.List;
import org.gibbsblocks.core.sbm.BlockFit;

/**
 * A block model with covariates.
 *
 * @param blocks its connectivities are those of a pair whose covariates are at their means and
 *     whose propensities are 1. Its network is the one that the effects were taken out of, so only
 *     its score tells the law and the degree correction
 * @param errors by layer, source block and target block, the standard error of the connectivity on
 *     the scale of the link, given the partition and the propensities
 */
public record CovariateFit(BlockFit blocks, List<Effect> effects, double[][][] errors) {}
