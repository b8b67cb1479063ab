package org.gibbsblocks.tables.execution;

import java.util.List;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.view.View;

/**
 * What a run has to tell beside its tables.
 *
 * @param summary the first rows of the summary port; or figures on the run where there is no such
 *     port
 * @param summaryRows how many rows the summary has in all
 */
public record Report(MemoryTable summary, long summaryRows, List<String> warnings, View view) {}
