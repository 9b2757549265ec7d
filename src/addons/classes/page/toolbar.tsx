// Save, with the command that applies what was saved; and the switch that hides the names.
import type { VNode } from 'preact';
import { download, isOnlyInTab } from '../../../core/reports/page/browser.js';
import { shown } from '../../../core/reports/page/element.js';
import { words as common } from '../../../core/reports/page/words.js';
import { awaitsRun, saveTable, unsavedChanges } from './decisions.js';
import { isOpen } from './outlook.js';
import { data, setState, state } from './state.js';
import { nameLink } from './students.js';
import { words } from './words.js';

function save(): void {
  if (state.slips.length > 0) {
    setState({ lastSave: 'refused' });
    const field = document.querySelector<HTMLElement>(
      '#overview:not([hidden]) [aria-invalid=true], #student [aria-invalid=true]',
    );
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
    return;
  }
  download(data.rerun.file.replace(/.*[/\\]/, ''), saveTable(), 'text/csv');
  setState({ lastSave: 'done' });
}

export function Toolbar(): VNode {
  const { file, command, isInBucket } = data.rerun;
  const { lastSave, slips, hidesNames } = state;
  const unsaved = unsavedChanges().length;
  const open = data.students.filter(isOpen).length;
  const notes = [
    open > 0 && words.undecided(open),
    unsaved > 0 && words.unsaved(unsaved),
    unsaved > 0 && isOnlyInTab() && common.notKept,
  ];
  return (
    <div id="toolbar" class="tools">
      <button type="button" class={unsaved > 0 ? 'primary' : ''} onClick={save}>
        {words.save}
      </button>
      <label>
        <input
          type="checkbox"
          checked={hidesNames}
          onChange={() => setState({ hidesNames: !hidesNames, search: '' })}
        />{' '}
        {words.hideNames}
      </label>
      <output>{notes.filter(Boolean).join(' · ')}</output>
      {lastSave === 'refused' && slips[0] && (
        <p class="bad" role="alert">
          {words.notSaved} {nameLink(slips[0].student)}
        </p>
      )}
      <div
        id="apply"
        role="status"
        hidden={unsaved > 0 || slips.length > 0 || (lastSave !== 'done' && !awaitsRun())}
      >
        <p>{shown((isInBucket ? words.applyInBucket : words.applyHere)(file))}</p>
        <pre class="errors">{shown(command)}</pre>
      </div>
    </div>
  );
}
