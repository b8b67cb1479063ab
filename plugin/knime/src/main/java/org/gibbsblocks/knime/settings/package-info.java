/**
 * Settings as workflows store them, and what the generated dialogs are built on. Start at {@link
 * org.gibbsblocks.knime.settings.StoredSettings}.
 */
package org.gibbsblocks.knime.settings;
