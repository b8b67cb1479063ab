/**
 * What a block model may have besides its blocks, as the tables name it: layers, and covariates of
 * pairs and of nodes. Start at {@link org.gibbsblocks.tables.sbm.terms.Covariate}.
 */
package org.gibbsblocks.tables.sbm.terms;
