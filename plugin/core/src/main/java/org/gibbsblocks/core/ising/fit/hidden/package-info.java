/**
 * Maximum likelihood for a Potts field that is seen only through noise. Start at {@link
 * org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFitter}. The log-likelihood is Log Z given the
 * data less Log Z of the field alone; {@code HiddenLikelihood} finds both with one of three {@code
 * Effort}s, so that nearly all steps of a fit are cheap ones.
 */
package org.gibbsblocks.core.ising.fit.hidden;
