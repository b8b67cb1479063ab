/**
 * The model table: its terms and facts, how it is read and written, and how its terms are laid on
 * sites. Start at {@code ModelSpec}.
 */
package org.gibbsblocks.tables.ising.model;
