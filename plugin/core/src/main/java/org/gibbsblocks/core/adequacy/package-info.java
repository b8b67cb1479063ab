/**
 * Does a model fit its data? Start at {@link org.gibbsblocks.core.adequacy.GoodnessOfFit}, which
 * compares statistics of the data with those of simulated data sets.
 */
package org.gibbsblocks.core.adequacy;
