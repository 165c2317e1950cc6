export const SITE_STYLE = `:root { color-scheme: light dark; --ink: #1c1a17; --paper: #fbf8f1; --muted: #57524a; --rule: #d5d0c6; --link: #a23a1b }
@media (prefers-color-scheme: dark) { :root { --ink: #ece7dc; --paper: #171a19; --muted: #b0aa9d; --rule: #3b403e; --link: #f39a72 } }
body { max-width: 52rem; margin: 0 auto; padding: 0.75rem; background: var(--paper); color: var(--ink); font: 1rem/1.4 system-ui, sans-serif }
a { color: var(--link) }
nav, .links { display: flex; flex-wrap: wrap; gap: 0 1rem }
nav a, .links a { padding-block: 0.5rem }
nav { border-bottom: 2px solid }
h1 { font: bold 1.5rem Georgia, serif; margin: 1rem 0 0.25rem; overflow-wrap: anywhere }
h2 { font: bold 1.125rem Georgia, serif; margin: 1.5rem 0 0.25rem; position: sticky; left: 0 }
/* A shadow at the right edge shows that a table goes on. */
section { overflow-x: auto; background: linear-gradient(to left, var(--paper) 50%, transparent) right / 3rem 100% no-repeat local, linear-gradient(to left, var(--rule), transparent) right / 1rem 100% no-repeat scroll }
table { min-width: min(100%, 24rem); border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums }
th, td { padding: 0.3rem 0.4rem; text-align: left }
td + td { white-space: nowrap }
th { border-bottom: 1px solid; color: var(--muted); font-size: 0.75rem; vertical-align: bottom }
tr > :first-child { padding-left: 0 }
tr.group td { border-top: 1px solid var(--rule) }
.number { text-align: right }
figure { max-width: 34rem; margin: 0 }
svg { width: 100% }
svg text { fill: var(--muted); font-size: 11px }
svg path { stroke: var(--rule) }
polyline { fill: none; stroke: var(--colour); stroke-width: 2; stroke-linejoin: round }
circle { fill: var(--colour) }
figcaption span { margin-right: 0.75rem; font-size: 0.875rem; display: inline-block }
figcaption span::before { content: ""; display: inline-block; width: 1.25rem; margin-right: 0.3rem; border-top: 3px var(--dash, solid) var(--colour); vertical-align: middle }
.line-0 { --colour: #d1552c } .line-1 { --colour: #2f7fc1 } .line-2 { --colour: #2d9a6b } .line-3 { --colour: #b8860b }
.line-4 { --colour: #9a63c9 } .line-5 { --colour: #d4589b } .line-6 { --colour: #7d858c } .line-7 { --colour: #1aa5b0 }
.dash-1 { --dash: dashed; stroke-dasharray: 6 3 } .dash-2 { --dash: dotted; stroke-dasharray: 2 3 }
`;
