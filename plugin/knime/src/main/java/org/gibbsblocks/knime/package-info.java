/**
 * The nodes in KNIME. Start at {@link org.gibbsblocks.knime.AdapterFactory}. Workflows store the
 * names of its subclasses, so these stay in this package.
 */
package org.gibbsblocks.knime;
