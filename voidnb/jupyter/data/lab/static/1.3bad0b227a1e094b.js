"use strict";(self.rspackChunkvoidnb=self.rspackChunkvoidnb||[]).push([[1],{26(o,n,e){var t=e(24),r=e.n(t),i=e(25),a=(e.n(i))()(r());a.push([o.id,`.voidnb-button {
  min-height: 28px;
  padding: 2px 12px;
  border: 1px solid var(--jp-border-color1);
  border-radius: 4px;
  background: none;
  color: var(--jp-ui-font-color1);
  font: inherit;
  cursor: pointer;
}

.voidnb-button:hover {
  background: var(--jp-layout-color2);
}

.voidnb-button.voidnb-primary {
  border-color: transparent;
  background: #1f6bd0;
  color: white;
  font-weight: 600;
}

/* The bar above a lesson. JupyterLab sizes a notebook's header from its parts' min-height. */
.voidnb-controls,
.voidnb-banner {
  display: flex;
  align-items: center;
  gap: 8px;
  box-sizing: border-box;
  min-height: 38px;
  padding: 0 12px;
  border-bottom: 1px solid var(--jp-border-color2);
  background: var(--jp-layout-color1);
  color: var(--jp-ui-font-color1);
  font-size: var(--jp-ui-font-size1);
}

.voidnb-controls > *,
.voidnb-banner > * {
  flex: none;
}

.voidnb-banner {
  min-height: 46px;
  background: color-mix(in srgb, #1f6bd0 18%, var(--jp-layout-color1));
}

.voidnb-controls label {
  display: flex;
  align-items: center;
  gap: 2px;
  margin-left: auto;
  cursor: pointer;
}

.voidnb-controls .voidnb-waking {
  display: none;
  flex: 0 1 auto;
  overflow: hidden;
  white-space: nowrap;
}

[data-voidnb] .voidnb-waking {
  display: block;
}

/* Until a lesson has run, its pictures are saved ones that do not answer a click. */
.voidnb-lesson[data-voidnb] .jp-RenderedImage {
  opacity: 0.35;
  cursor: progress;
}

.voidnb-lesson[data-voidnb="starting"] .jp-OutputArea-output:not(.jp-RenderedImage) {
  visibility: hidden;
}

/* With its code folded away, a lesson is a page to read, without the tools that edit cells. */
.voidnb-no-code .jp-Cell-inputWrapper,
.voidnb-no-code.jp-mod-noOutputs > *,
.voidnb-folded .jp-Cell :is(.jp-InputPrompt, .jp-OutputPrompt, .jp-Collapser, .jp-OutputArea-promptOverlay),
.voidnb-folded :is(.jp-cell-toolbar, .jp-Notebook-footer, .jp-InternalAnchorLink) {
  display: none;
}

.voidnb-folded .jp-Notebook .jp-Cell {
  max-width: 1100px;
  margin-inline: auto;
}

.voidnb-folded .jp-Notebook :is(.voidnb-no-code, .jp-MarkdownCell, .jp-MarkdownOutput) {
  /* biome-ignore-start lint/complexity/noImportantStyles: JupyterLab marks the active cell by long selectors */
  border-color: transparent !important;
  outline: none !important;
  box-shadow: none !important;
  /* biome-ignore-end lint/complexity/noImportantStyles: as above */
}

.voidnb-folded .jp-Notebook .voidnb-no-code.jp-mod-noOutputs {
  padding: 0;
}

.voidnb-folded .jp-RenderedMarkdown {
  max-width: 54em;
}

.jp-MarkdownCell .vn-term {
  text-decoration: underline dotted;
  text-underline-offset: 3px;
  cursor: help;
}

/* The screens' own tip would show as well. */
.jp-MarkdownCell .vn-term::after {
  display: none;
}

.voidnb-tip {
  inset: auto;
  max-width: min(22em, 85vw);
  margin: 0;
  padding: 6px 10px;
  border: none;
  border-radius: 4px;
  background: var(--jp-inverse-layout-color1);
  color: var(--jp-ui-inverse-font-color0);
  font-size: var(--jp-ui-font-size1);
  line-height: 1.4;
  pointer-events: none;
}

.voidnb-contents {
  display: flex;
  flex-direction: column;
  background: var(--jp-layout-color1);
  color: var(--jp-ui-font-color1);
  font-size: var(--jp-ui-font-size1);
}

.voidnb-contents :is(h2, footer) {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  margin: 0;
  padding: 8px 12px;
}

.voidnb-contents h2 {
  font-size: var(--jp-ui-font-size2);
}

.voidnb-contents h3 {
  margin: 10px 12px 2px;
  font-size: 11px;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.voidnb-contents small {
  display: block;
  font-size: 12px;
  font-weight: normal;
}

.voidnb-contents > :is(progress, .voidnb-primary) {
  flex: none;
  width: auto;
  margin: 0 12px 8px;
}

.voidnb-contents progress {
  height: 4px;
  border: none;
  background: var(--jp-layout-color2);
  appearance: none;
}

.voidnb-contents progress::-webkit-progress-bar {
  background: none;
}

.voidnb-contents progress::-webkit-progress-value {
  background: #1f6bd0;
}

.voidnb-contents footer button {
  flex: none;
}

.voidnb-list {
  flex: 1;
  overflow: auto;
  border-bottom: 1px solid var(--jp-border-color2);
}

.voidnb-button.voidnb-row {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 8px;
  width: 100%;
  border: none;
  border-radius: 0;
  text-align: left;
}

.voidnb-row[aria-current] {
  background: color-mix(in srgb, #1f6bd0 25%, transparent);
  font-weight: 600;
}

.voidnb-tick {
  width: 14px;
  height: 14px;
  border: 1px solid var(--jp-border-color0);
  border-radius: 50%;
  font-size: 10px;
  line-height: 14px;
  text-align: center;
}

.voidnb-tick:not(:empty) {
  border-color: transparent;
  background: #2e7d32;
  color: white;
}

@media (pointer: coarse) {
  .voidnb-button,
  .voidnb-controls label {
    min-height: 44px;
  }

  .voidnb-controls,
  .voidnb-banner {
    min-height: 52px;
  }
}

@media (width < 600px) {
  .voidnb-controls,
  .voidnb-controls .voidnb-button {
    gap: 4px;
    padding-inline: 5px;
    font-size: 12px;
  }

  .voidnb-controls {
    overflow-x: auto;
  }

  .voidnb-banner {
    flex-wrap: wrap;
    align-content: center;
    min-height: 104px;
  }
}

@media print {
  .voidnb-controls,
  .voidnb-banner {
    display: none;
  }
}
`,""]),e.d(n,{},{A:a})},23(o,n,e){var t=e(24),r=e.n(t),i=e(25),a=e.n(i),d=e(26),s=a()(r());s.i(d.A),s.push([o.id,`.voidnb-tab {
  container-type: size;
  overflow: auto;
  box-sizing: border-box;
  padding: 6px 8px;
  background: var(--jp-layout-color0);
  color: var(--jp-ui-font-color1);
  --vn-height: max(440px, 100cqh);
}

.voidnb-notice:not(:empty) {
  display: grid;
  justify-items: center;
  gap: 1em;
  margin-top: 20vh;
  font-size: var(--jp-ui-font-size2);
}
`,""]),e.d(n,{},{A:s})},25(o){o.exports=function(o){var n=[];return n.toString=function(){return this.map(function(n){var e="",t=void 0!==n[5];return n[4]&&(e+="@supports (".concat(n[4],") {")),n[2]&&(e+="@media ".concat(n[2]," {")),t&&(e+="@layer".concat(n[5].length>0?" ".concat(n[5]):""," {")),e+=o(n),t&&(e+="}"),n[2]&&(e+="}"),n[4]&&(e+="}"),e}).join("")},n.i=function(o,e,t,r,i){"string"==typeof o&&(o=[[null,o,void 0]]);var a={};if(t)for(var d=0;d<this.length;d++){var s=this[d][0];null!=s&&(a[s]=!0)}for(var p=0;p<o.length;p++){var l=[].concat(o[p]);t&&a[l[0]]||(void 0!==i&&(void 0===l[5]||(l[1]="@layer".concat(l[5].length>0?" ".concat(l[5]):""," {").concat(l[1],"}")),l[5]=i),e&&(l[2]&&(l[1]="@media ".concat(l[2]," {").concat(l[1],"}")),l[2]=e),r&&(l[4]?(l[1]="@supports (".concat(l[4],") {").concat(l[1],"}"),l[4]=r):l[4]="".concat(r)),n.push(l))}},n}},24(o){o.exports=function(o){return o[1]}},16(o,n,e){e.r(n);var t=e(17),r=e.n(t),i=e(18),a=e.n(i),d=e(19),s=e.n(d),p=e(20),l=e.n(p),c=e(21),u=e.n(c),b=e(22),v=e.n(b),f=e(23),m={};m.styleTagTransform=v(),m.setAttributes=l(),m.insert=s().bind(null,"head"),m.domAPI=a(),m.insertStyleElement=u(),r()(f.A,m);let g=f.A&&f.A.locals?f.A.locals:void 0;e.d(n,{},{default:g})},17(o){var n=[];function e(o){for(var e=-1,t=0;t<n.length;t++)if(n[t].identifier===o){e=t;break}return e}function t(o,t){for(var r={},i=[],a=0;a<o.length;a++){var d=o[a],s=t.base?d[0]+t.base:d[0],p=r[s]||0,l="".concat(s," ").concat(p);r[s]=p+1;var c=e(l),u={css:d[1],media:d[2],sourceMap:d[3],supports:d[4],layer:d[5]};if(-1!==c)n[c].references++,n[c].updater(u);else{var b=function(o,n){var e=n.domAPI(n);return e.update(o),function(n){n?(n.css!==o.css||n.media!==o.media||n.sourceMap!==o.sourceMap||n.supports!==o.supports||n.layer!==o.layer)&&e.update(o=n):e.remove()}}(u,t);t.byIndex=a,n.splice(a,0,{identifier:l,updater:b,references:1})}i.push(l)}return i}o.exports=function(o,r){var i=t(o=o||[],r=r||{});return function(o){o=o||[];for(var a=0;a<i.length;a++){var d=e(i[a]);n[d].references--}for(var s=t(o,r),p=0;p<i.length;p++){var l=e(i[p]);0===n[l].references&&(n[l].updater(),n.splice(l,1))}i=s}}},19(o){var n={};o.exports=function(o,e){var t=function(o){if(void 0===n[o]){var e=document.querySelector(o);if(window.HTMLIFrameElement&&e instanceof window.HTMLIFrameElement)try{e=e.contentDocument.head}catch(o){e=null}n[o]=e}return n[o]}(o);if(!t)throw Error("Couldn't find a style target. This probably means that the value for the 'insert' parameter is invalid.");t.appendChild(e)}},21(o){o.exports=function(o){var n=document.createElement("style");return o.setAttributes(n,o.attributes),o.insert(n,o.options),n}},20(o,n,e){o.exports=function(o){var n=e.nc;n&&o.setAttribute("nonce",n)}},18(o){o.exports=function(o){if("u"<typeof document)return{update:function(){},remove:function(){}};var n=o.insertStyleElement(o);return{update:function(e){var t,r,i;t="",e.supports&&(t+="@supports (".concat(e.supports,") {")),e.media&&(t+="@media ".concat(e.media," {")),(r=void 0!==e.layer)&&(t+="@layer".concat(e.layer.length>0?" ".concat(e.layer):""," {")),t+=e.css,r&&(t+="}"),e.media&&(t+="}"),e.supports&&(t+="}"),(i=e.sourceMap)&&"u">typeof btoa&&(t+="\n/*# sourceMappingURL=data:application/json;base64,".concat(btoa(unescape(encodeURIComponent(JSON.stringify(i))))," */")),o.styleTagTransform(t,n,o.options)},remove:function(){var o;null===(o=n).parentNode||o.parentNode.removeChild(o)}}}},22(o){o.exports=function(o,n){if(n.styleSheet)n.styleSheet.cssText=o;else{for(;n.firstChild;)n.removeChild(n.firstChild);n.appendChild(document.createTextNode(o))}}}}]);