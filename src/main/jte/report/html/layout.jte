@import gg.jte.Content
@param String kind
@param String title
@param Content body
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${TemplateRenderer.buildContentSecurityPolicy()}">
<title>${title} · nextup</title>
<style>$unsafe{TemplateRenderer.STYLE}</style>
</head>
<body class="report">
<header>
  <p class="brand"><b>nextup</b> ${kind}</p>
  <h1>${title}</h1>
</header>
<main>
${body}
</main>
<script>$unsafe{TemplateRenderer.SCRIPT}</script>
</body>
</html>
