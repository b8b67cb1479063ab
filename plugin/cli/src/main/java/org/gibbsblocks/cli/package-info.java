/**
 * The nodes on the command line. Start at {@link org.gibbsblocks.cli.Main}: an {@code Invocation}
 * opens each {@code InputFile} as a table, runs its node and fills an {@code OutputFolder}.
 */
package org.gibbsblocks.cli;
