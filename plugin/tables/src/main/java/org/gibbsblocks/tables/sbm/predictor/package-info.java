/**
 * SBM Predictor, which streams its pairs. Start at {@link
 * org.gibbsblocks.tables.sbm.predictor.SbmPredictorNode}.
 */
package org.gibbsblocks.tables.sbm.predictor;
