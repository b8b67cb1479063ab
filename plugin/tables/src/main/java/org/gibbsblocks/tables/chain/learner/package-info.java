/**
 * Gibbs Chain Learner. {@link org.gibbsblocks.tables.chain.learner.ChainLearnerNode} declares it,
 * and {@link org.gibbsblocks.tables.chain.learner.LearnerResult} does its work.
 */
package org.gibbsblocks.tables.chain.learner;
