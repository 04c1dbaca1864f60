@import dev.nextup.language.parser.StatementCatalog
@import java.util.Set
@param Set<String> examples
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>nextup playground</title>
  <link rel="icon" href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16' fill='%232c5fd0'%3E%3Cpath d='M0 1h8v4H0zM4 6h8v4H4zM8 11h8v4H8z'/%3E%3C/svg%3E">
  <link rel="stylesheet" href="/playground.css">
  <script defer src="/codemirror.js"></script>
  <script defer src="/graphics.js"></script>
  <script type="module" src="/main.js"></script>
</head>
<body class="playground">
<header class="app-header">
  <h1 class="brand"><b>nextup</b> playground</h1>
  <nav aria-label="Views">
    <a href="#write">Write</a>
    <a href="#plan">Plan</a>
  </nav>
  <div class="actions" data-view="write">
    <button popovertarget="examples">Examples</button>
    <button id="show-statements">Statements</button>
    <button id="open">Open</button>
    <button id="download">Download</button>
    <input id="file" type="file" accept=".scenario,.feature,.txt" hidden>
  </div>
</header>
<p id="error-banner" role="alert" hidden></p>
<noscript><p class="notice">The playground needs JavaScript.</p></noscript>

<main class="panes" data-view="write">
  <section class="source" aria-label="Text">
    <div class="toolbar document-bar">
      <select id="documents" aria-label="Document"></select>
      <button id="new-document">New</button>
      <button id="rename-document">Rename</button>
      <button id="delete-document">Delete</button>
      <span id="totals" role="status"></span>
    </div>
    <p id="document-status" class="notice" role="alert" hidden></p>
    <div id="editor"></div>
    <section class="state" aria-labelledby="state-title">
      <div class="toolbar">
        <button id="previous-step" aria-label="Previous step" title="Previous step">←</button>
        <button id="next-step" aria-label="Next step" title="Next step">→</button>
        <h2 id="state-title">State</h2>
        <button id="expect" class="primary" aria-keyshortcuts="Alt+Enter" disabled>Expect this state</button>
      </div>
      <div id="state" class="scroll" tabindex="0" role="group" aria-labelledby="state-title"></div>
    </section>
  </section>
  <section class="result" aria-label="Results">
    <nav id="scenarios" class="card" aria-label="Scenarios" hidden></nav>
    <article id="scenario" class="card" hidden></article>
    <p id="empty-state" class="card muted" hidden>
      Type a line such as <code>submit a</code> or <code>request ana pixel</code>, or choose an example.
    </p>
    <p class="footer muted">
      <span><kbd>Ctrl</kbd> <kbd>Space</kbd> completes a word. <kbd>Alt</kbd> <kbd>Enter</kbd> expects the state.</span>
      <button id="save-svg">Save timeline as SVG</button>
    </p>
  </section>
</main>

@template.playground.planning()

<div id="examples" class="card" popover>
  @for(String example : examples)
    <button value="${example}" popovertarget="examples">${example}</button>
  @endfor
</div>

<dialog id="statements" class="card" aria-labelledby="statements-title">
  <form method="dialog">
    <header class="heading">
      <h2 id="statements-title">Statements</h2>
      <button>Close</button>
      <p class="muted">Both forms are valid in any file. Select one to insert it below the cursor.</p>
    </header>
    <div class="scroll">
      !{String topic = "";}
      @for(StatementCatalog.Example statement : StatementCatalog.EXAMPLES)
        @if(!statement.section().equals(topic))
          !{topic = statement.section();}
          <h3>${topic}</h3>
        @endif
        <button value="${statement.shortForm()}">${statement.shortForm()}</button>
        <button value="${statement.sentence()}">${statement.sentence()}</button>
      @endfor
    </div>
  </form>
</dialog>
</body>
</html>
