/**
 * Runs a node for KNIME or the command line: group by group, with Status, warnings and the view.
 * Start at {@link org.gibbsblocks.tables.execution.NodeRun}.
 */
package org.gibbsblocks.tables.execution;
