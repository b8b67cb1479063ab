/**
 * A setting is declared once, and gives the dialog, the option and the help. Start at {@link
 * org.gibbsblocks.tables.settings.Setting}.
 */
package org.gibbsblocks.tables.settings;
