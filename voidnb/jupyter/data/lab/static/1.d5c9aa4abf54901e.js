"use strict";(self.rspackChunkvoidnb=self.rspackChunkvoidnb||[]).push([[1],{26(a,b,c){var d=c(24),e=c.n(d),f=c(25),g=(c.n(f))()(e());g.push([a.id,`.voidnb-button {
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
`,""]),c.d(b,{},{A:g})},23(a,b,c){var d=c(24),e=c.n(d),f=c(25),g=c.n(f),h=c(26),i=g()(e());i.i(h.A),i.push([a.id,`.voidnb-tab {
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
`,""]),c.d(b,{},{A:i})},25(a){a.exports=function(a){var b=[];return b.toString=function(){return this.map(function(b){var c="",d=void 0!==b[5];return b[4]&&(c+="@supports (".concat(b[4],") {")),b[2]&&(c+="@media ".concat(b[2]," {")),d&&(c+="@layer".concat(b[5].length>0?" ".concat(b[5]):""," {")),c+=a(b),d&&(c+="}"),b[2]&&(c+="}"),b[4]&&(c+="}"),c}).join("")},b.i=function(a,c,d,e,f){"string"==typeof a&&(a=[[null,a,void 0]]);var g={};if(d)for(var h=0;h<this.length;h++){var i=this[h][0];null!=i&&(g[i]=!0)}for(var j=0;j<a.length;j++){var k=[].concat(a[j]);d&&g[k[0]]||(void 0!==f&&(void 0===k[5]||(k[1]="@layer".concat(k[5].length>0?" ".concat(k[5]):""," {").concat(k[1],"}")),k[5]=f),c&&(k[2]&&(k[1]="@media ".concat(k[2]," {").concat(k[1],"}")),k[2]=c),e&&(k[4]?(k[1]="@supports (".concat(k[4],") {").concat(k[1],"}"),k[4]=e):k[4]="".concat(e)),b.push(k))}},b}},24(a){a.exports=function(a){return a[1]}},16(a,b,c){c.r(b);var d=c(17),e=c.n(d),f=c(18),g=c.n(f),h=c(19),i=c.n(h),j=c(20),k=c.n(j),l=c(21),m=c.n(l),n=c(22),o=c.n(n),p=c(23),q={};q.styleTagTransform=o(),q.setAttributes=k(),q.insert=i().bind(null,"head"),q.domAPI=g(),q.insertStyleElement=m(),e()(p.A,q);let r=p.A&&p.A.locals?p.A.locals:void 0;c.d(b,{},{default:r})},17(a){var b=[];function c(a){for(var c=-1,d=0;d<b.length;d++)if(b[d].identifier===a){c=d;break}return c}function d(a,d){for(var e={},f=[],g=0;g<a.length;g++){var h=a[g],i=d.base?h[0]+d.base:h[0],j=e[i]||0,k="".concat(i," ").concat(j);e[i]=j+1;var l=c(k),m={css:h[1],media:h[2],sourceMap:h[3],supports:h[4],layer:h[5]};if(-1!==l)b[l].references++,b[l].updater(m);else{var n=function(a,b){var c=b.domAPI(b);return c.update(a),function(b){b?(b.css!==a.css||b.media!==a.media||b.sourceMap!==a.sourceMap||b.supports!==a.supports||b.layer!==a.layer)&&c.update(a=b):c.remove()}}(m,d);d.byIndex=g,b.splice(g,0,{identifier:k,updater:n,references:1})}f.push(k)}return f}a.exports=function(a,e){var f=d(a=a||[],e=e||{});return function(a){a=a||[];for(var g=0;g<f.length;g++){var h=c(f[g]);b[h].references--}for(var i=d(a,e),j=0;j<f.length;j++){var k=c(f[j]);0===b[k].references&&(b[k].updater(),b.splice(k,1))}f=i}}},19(a){var b={};a.exports=function(a,c){var d=function(a){if(void 0===b[a]){var c=document.querySelector(a);if(window.HTMLIFrameElement&&c instanceof window.HTMLIFrameElement)try{c=c.contentDocument.head}catch(a){c=null}b[a]=c}return b[a]}(a);if(!d)throw Error("Couldn't find a style target. This probably means that the value for the 'insert' parameter is invalid.");d.appendChild(c)}},21(a){a.exports=function(a){var b=document.createElement("style");return a.setAttributes(b,a.attributes),a.insert(b,a.options),b}},20(a,b,c){a.exports=function(a){var b=c.nc;b&&a.setAttribute("nonce",b)}},18(a){a.exports=function(a){if("u"<typeof document)return{update:function(){},remove:function(){}};var b=a.insertStyleElement(a);return{update:function(c){var d,e,f;d="",c.supports&&(d+="@supports (".concat(c.supports,") {")),c.media&&(d+="@media ".concat(c.media," {")),(e=void 0!==c.layer)&&(d+="@layer".concat(c.layer.length>0?" ".concat(c.layer):""," {")),d+=c.css,e&&(d+="}"),c.media&&(d+="}"),c.supports&&(d+="}"),(f=c.sourceMap)&&"u">typeof btoa&&(d+="\n/*# sourceMappingURL=data:application/json;base64,".concat(btoa(unescape(encodeURIComponent(JSON.stringify(f))))," */")),a.styleTagTransform(d,b,a.options)},remove:function(){var a;null===(a=b).parentNode||a.parentNode.removeChild(a)}}}},22(a){a.exports=function(a,b){if(b.styleSheet)b.styleSheet.cssText=a;else{for(;b.firstChild;)b.removeChild(b.firstChild);b.appendChild(document.createTextNode(a))}}}}]);