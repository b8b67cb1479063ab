package org.gibbsblocks.tables.execution;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.picture.Picture;
import org.gibbsblocks.tables.selection.PlaceColumns;
import org.gibbsblocks.tables.view.View;

/**
 * What a run has to tell beside its tables.
 *
 * @param summary the first rows of the summary port; or figures on the run where there is no such
 *     port
 * @param summaryRows how many rows the summary has in all
 * @param places where the tables name the nodes or sites that the view can select
 */
public record Report(
    MemoryTable summary,
    long summaryRows,
    List<String> warnings,
    View view,
    Picture picture,
    Optional<PlaceColumns> places) {}
