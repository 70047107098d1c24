var h,Te,gn,z,oe,Q,Ne,V,je,ae,re,Pe,R=Symbol.for("pv"),X={},Z=[],xn=/^m(i|n|o|s|text|space)$/,ze=Array.isArray,se=Z.slice,O=Object.assign;function F(e){e&&e.parentNode&&e.remove()}function le(e,n,t){var r,i,o,a={},s=arguments.length;for(o in n)o=="key"?r=n[o]:o=="ref"&&typeof e!="function"?i=n[o]:a[o]=n[o];return s>2&&(a.children=s>3?se.call(arguments,2):t),U(e,a,r,i,null)}function U(e,n,t,r,i){var o={type:e,props:n,key:t,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:R,__v:i||++Te,__i:-1,__u:0};return!i&&h.vnode&&h.vnode(o),o}function L(e){return e.children}function J(e,n){this.props=e,this.context=n,this.__g=0}function A(e,n){if(n!=null){for(var t;n<e.__k.length;n++)if((t=e.__k[n])&&t.__e)return t.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&A(e.__,e.__i+1)}function ie(e){(8&e.__g||(e.__g|=8,z.push(e),Q++))&&oe==h.debounceRendering||((oe=h.debounceRendering)||queueMicrotask)(Le)}function Le(){try{for(var e,n,t,r,i,o,a,s=1;z.length;)if(h.__k&&h.__k(),z.length>s&&z.sort(Ne),e=z.shift(),s=z.length,e&&8&e.__g&&(i=e.__P)&&(r=(n=e.__v).__e,o=[],a=[],(t=O({constructor:R},n)).__v=n.__v+1,h.vnode&&h.vnode(t),pe(i,t,n,e.__n,i.namespaceURI,32&n.__u?[r]:null,o,r||A(n),32&n.__u,a),t.__v=n.__v,t.__.__k[t.__i]=t,Oe(o,t,a),n.__=n.__e=null,t.__e!=r))for(;(t=t.__)&&t.__c&&!t.props.__P;)t.__e=null,t.__k.some(function(u){return u&&(t.__e=u.__e)})}finally{(Q=z.length)&&(oe||queueMicrotask)(Le)}}function Me(e,n,t,r,i,o,a,s,u,d,p){var m,v,l,f,y,g,x,_=r.__k||Z;for(ze(n)||(n=[n]),u=bn(t,n,_,u,g=n.length),m=0;m<g;m++)(l=t.__k[m])!=null&&(v=~l.__i&&_[l.__i]||X,l.__i=m,x=pe(e,l,v,i,o,a,s,u,d,p),f=l.__e,(v.ref!=l.ref||8&v.__u)&&(v.ref&&ue(v.ref,null,l,v),l.ref&&p.push(l.ref,l.__c||f,l)),y=y||f,!(4&l.__u)||l.__v&&u&&u==v.__e&&typeof l.type=="function"?typeof l.type=="function"&&x!==void 0?u=x:f&&(u=f.nextSibling):u=He(l,u,e,!v.__v),v.__&&(v.__=v.__e=null),l.__u&=-21);return t.__e=y,u}function bn(e,n,t,r,i){var o,a,s,u,d,p,m,v,l,f=t.length,y=f,g=0,x=0,_=e.__k=Array(i);for(o=0;o<i;o++)(a=n[o])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=_[o]=U(null,a):ze(a)?a=_[o]=U(L,{children:a}):a.constructor===R&&a.__b?a=_[o]=U(a.type,a.props,a.key,a.ref,a.__v):_[o]=a,u=o+g,a.__=e,a.__b=e.__b+1,s=null,~(d=a.__i=yn(a,t,u,y))&&(y--,(s=t[d])&&(s.__u|=2)),s&&s.__v?(a.__u|=16,d==u-1?g--:d==u+1?g++:d!=u&&(d>u?g--:g++,x=1)):(~d||(i>f?g--:i<f&&g++),typeof a.type!="function"&&(a.__u|=4))):_[o]=null;if(x){for(p=[],m=[],o=0;o<i;o++)if((a=_[o])&&16&a.__u){for(g=0,v=p.length;g<v;)p[l=g+v>>1]<a.__i?g=l+1:v=l;p[g]=a.__i,m[o]=g+1}for(g=p.length;o--;)m[o]&&(m[o]==g?g--:_[o].__u|=4)}if(y)for(o=0;o<f;o++)!(s=t[o])||2&s.__u||(s.__e==r&&(r=A(s)),ce(s,s));return r}function He(e,n,t,r){var i,o,a,s,u;if(typeof e.type=="function"){if(e.props.__P)return n;if(i=e.__k)for(o=0;o<i.length;o++)(a=i[o])&&(a.__=e,n=He(a,n,t,!1));return n}for(n&&!n.parentNode&&(n=A(e))&&!n.parentNode&&(n=null),s=e.__e,u=n;u&&u.nodeType==8;)u=u.nextSibling;for(s!=u&&(!r&&t.moveBefore&&s.parentNode?t.moveBefore(s,n):t.insertBefore(s,n||null)),n=s;(n=n&&n.nextSibling)&&n.nodeType==8&&!n.data.startsWith("$s"););return n}function yn(e,n,t,r){var i,o=e.key,a=e.type,s=n[t],u=s&&!(2&s.__u);if(s===null&&o==null||u&&o==s.key&&a==s.type)return t;if(r>(u?1:0)){for(i=t-1;i>=0;i--)if((s=n[i])&&!(2&s.__u)&&o==s.key&&a==s.type)return i;for(i=t+1;i<n.length;i++)if((s=n[i])&&!(2&s.__u)&&o==s.key&&a==s.type)return i}return-1}function Ee(e,n,t){t==null&&(t=""),n[0]=="-"?e.setProperty(n,t):e[n]=t}function K(e,n,t,r,i){var o,a;if(n=="style")if(typeof t=="string")e.style.cssText=t;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(n in r)t&&n in t||Ee(e.style,n);if(t)for(n in t)r&&t[n]===r[n]||Ee(e.style,n,t[n])}else if(n[0]=="o"&&n[1]=="n")typeof t!="function"&&(t=null),(e.__e||(e.__e={}))[n]=t,t&&typeof r=="function"||(a=re[n]||(re[n]=wn(n)),(e.__a||(e.__a={}))[n]=ae,o=n!=(n=n.replace(je,"$1")),(n=n.slice(2))[0]<"a"&&(n=n.toLowerCase()),t?e.addEventListener(n,a,o):e.removeEventListener(n,a,o));else{if(i=="http://www.w3.org/2000/svg")n=n.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(n!="width"&&n!="height"&&n!="href"&&n!="list"&&n!="form"&&n!="tabIndex"&&n!="download"&&n!="rowSpan"&&n!="colSpan"&&n!="role"&&n!="popover"&&n in e)try{return void(e[n]=t??"")}catch{}if(typeof t=="function")return;t==null||t===!1&&n[4]!="-"?e.removeAttribute(n):e.setAttribute(n,n=="popover"&&t==1?"":t)}}function wn(e){return function(n){var t=this.__e;if(t){if(t=t[e],n[V]==null)n[V]=ae++;else if(n[V]<this.__a[e])return;return t(h.event?h.event(n):n)}}}function pe(e,n,t,r,i,o,a,s,u,d){var p,m,v,l,f,y,g,x,_,w,b,te,we,ke,M,Ce,P,H,j=n.type;if(n.constructor!==R)return null;128&t.__u&&(u=32&t.__u,p=t.__c.__z)&&(n.__u|=u,m=o=[],p.nodeType==8?s=G(p,o):o.push(p),s=o[0]||s),(p=h.__b)&&p(n);e:if(typeof j=="function"){v=a.length;try{if(x=n.props,_=(p=j.prototype)&&p.render,w=(p=j.contextType)&&r[p.__c],b=p?w?w.props.value:p.__:r,(l=t.__c)?(n.__c=l,2&l.__g&&(l.__g|=1)):(_?n.__c=l=new j(x,b):(n.__c=l=new J(x,b),l.constructor=j,l.render=Cn),w&&w.sub(l),l.state||(l.state={}),l.__n=r,l.__g|=8,l.__h=[],l.__k=[]),_&&(l.__s||(l.__s=l.state),j.getDerivedStateFromProps&&(l.__s==l.state&&(l.__s=O({},l.__s)),O(l.__s,j.getDerivedStateFromProps(x,l.__s)))),f=l.props,y=l.state,l.__v=n,t.__c){if(x!==f&&_&&!j.getDerivedStateFromProps&&l.componentWillReceiveProps&&l.componentWillReceiveProps(x,b),n.__v==t.__v&&!(8&l.__g)||!(4&l.__g)&&l.shouldComponentUpdate&&l.shouldComponentUpdate(x,l.__s,b)===!1){n.__v!=t.__v&&(l.props=x,l.state=l.__s,l.__g&=-9),n.__e=t.__e,n.__k=t.__k,n.__k.some(function(T){T&&(T.__=n)}),Z.push.apply(l.__h,l.__k),l.__k=[],l.__h.length&&a.push(l),s=A(t);break e}l.componentWillUpdate&&l.componentWillUpdate(x,l.__s,b),_&&l.componentDidUpdate&&l.__h.push(function(){l.componentDidUpdate(f,y,g)})}else _&&!j.getDerivedStateFromProps&&l.componentWillMount&&l.componentWillMount(),_&&l.componentDidMount&&l.__h.push(l.componentDidMount);l.context=b,l.props=x,l.__P=e,l.__g&=-5,te=h.__r,we=_?1:25;do l.__g&=-9,te&&te(n),p=l.render(l.props,l.state=l.__s,l.context);while(8&l.__g&&--we);_&&(Z.push.apply(l.__h,l.__k),l.__k=[]),l.state=l.__s,l.getChildContext&&(r=O({},r,l.getChildContext())),_&&t.__c&&l.getSnapshotBeforeUpdate&&(g=l.getSnapshotBeforeUpdate(f,y)),ke=p&&p.type===L&&p.key==null?p.props.children:p,x.__P&&(p=s,i=(e=x.__P).namespaceURI,u=o=null,t.props&&t.props.__P!=e&&(t.__k.some(function(T){T&&ce(T,T)}),t.__k=null),s=t.__k&&A(t,0)),s=Me(e,ke,n,t,r,i,o,a,s,u,d),x.__P&&(n.__e=null,s=p),n.__u&=-161,m&&m.some(F),l.__h.length&&a.push(l),1&l.__g&&(l.__g&=-4)}catch(T){if(a.length=v,n.__v=null,u||o)if(T&&T.then){if(n.__u|=128|u,o){for(~(P=o.indexOf(s||void 0))||(P=o.length);(H=o[P-1])&&H.nodeType==8;)P--;for(;P<o.length;P++)if(H=o[P])if(o[P]=null,M){if(H==Ce)break}else{if(H.nodeType!=8)break;H.data.startsWith("$s")&&(Ce=G(M=H))}}if(!M){for(;s&&s.nodeType==8&&s.nextSibling;)s=s.nextSibling;M=s}(p=G(M=n.__c.__z||(n.__c.__z=M)))?(n.__e=M,s=p):n.__e=s,s=s&&s.nextSibling}else o&&o.some(F);else n.__e=t.__e;n.__k||(n.__k=t.__k||[]),n.__k.some(function(Se){Se&&(Se.__=n)}),T&&T.then||Fe(n),(p=t.__c)&&p.__v!=n&&((n.__c=p).__v=n),h.__e(T,n,t)}}else s=n.__e=kn(t.__e,n,t,r,i,o,a,u,d,e);return(p=h.diffed)&&p(n),s}function G(e,n){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var t=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))t++;else if(e.data.startsWith("/$s")&&!--t)return e}n&&n.push(e)}}function Fe(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Fe))}function Oe(e,n,t){for(var r=0;r<t.length;)ue(t[r++],t[r++],t[r++]);h.__c&&h.__c(n,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(o){o.call(i)})}catch(o){h.__e(o,i.__v)}})}function kn(e,n,t,r,i,o,a,s,u,d){var p,m,v,l,f,y,g,x,_=t.props||X,w=n.props,b=n.type;if(b=="svg"?i="http://www.w3.org/2000/svg":b=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),o){for(p=0;p<o.length;p++)if((f=o[p])&&(b?f.localName==b:f.nodeType==3)){e=f,o[p]=null;break}}if(!e){if(x=d.ownerDocument||document,!b)return x.createTextNode(w);e=x.createElementNS(i,b,w.is?w:d),s&&(h.__m&&h.__m(n,o),s=!1),o=null}if(b){if(d=b=="template"&&e.content||e,o=b=="textarea"&&w.defaultValue!=null?null:o&&se.call(d.childNodes),!s&&o)for(_={},p=0;p<e.attributes.length;p++)_[(f=e.attributes[p]).name]=f.value;for(p in _)f=_[p],p=="dangerouslySetInnerHTML"?v=f:p=="children"||p in w||p=="value"&&"defaultValue"in w||p=="checked"&&"defaultChecked"in w||K(e,p,null,f,i);for(p in w)f=w[p],p=="children"?l=f:p=="dangerouslySetInnerHTML"?m=f:p=="value"?y=f:p=="checked"?g=f:s&&typeof f!="function"||_[p]===f||K(e,p,f,_[p],i);m?(s||v&&(m.__html==v.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),n.__k=[]):(v&&(e.textContent=""),(b=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&xn.test(b))&&(i="http://www.w3.org/1999/xhtml"),Me(d,l,n,t,r,i,o,a,o?o[0]:t.__k&&A(t,0),s,u),o&&o.some(F)),s&&b!="textarea"||(p="value",b=="progress"&&y==null?e.removeAttribute(p):y==null||y===e[p]&&(b!="progress"||y)||K(e,p,y,_[p],i),p="checked",g!=null&&g!=e[p]&&K(e,p,g,_[p],i))}else _===w||s&&e.data==w||(e.data=w);return e}function ue(e,n,t,r){try{typeof e=="function"?n?n.__x=e(n)||1:r&&(r=r.__c||r.__e)&&(n=r.__x)&&(r.__x=null,typeof n=="function"?n():e(null)):e.current=n}catch(i){h.__e(i,t)}}function ce(e,n,t){var r,i,o,a;if(h.unmount&&h.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||ue(r,null,n,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(s){h.__e(s,n)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&ce(r[a],n,typeof e.type!="function"||t&&!e.props.__P);t||((r=e.__c)&&(r=r.__z)&&(i=G(r,o=[]))&&(r==e.__e&&o.some(F),F(i),F(r)),F(e.__e)),e.__e=e.__c=e.__=null}function Cn(e,n,t){return this.constructor(e,t)}function de(e,n){var t,r,i,o;h.__&&h.__(e,n),n.nodeType==9&&(n=n.documentElement),r=(t=e&&32&e.__u)?null:n.__k,n.__k=U(L,{children:[e]}),i=[],o=[],pe(n,n.__k,r||X,X,n.namespaceURI,r?null:n.firstChild?se.call(n.childNodes):null,i,r?r.__e:n.firstChild,t,o),Oe(i,n.__k,o),n.__k.props.children=null}function Ae(e){function n(t){var r,i;return this.getChildContext||(r=new Set,(i={})[n.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(o){this.props.value!=o.value&&r.forEach(function(a){a.__g|=4,ie(a)})},this.sub=function(o){r.add(o);var a=o.componentWillUnmount;o.componentWillUnmount=function(){r.delete(o),a&&a.call(o)}}),t.children}return n.__c="__cC"+Pe++,n.__=e,n.Provider=(n.Consumer=function(t,r){return t.children(r)}).contextType=n,n}h={__e:function(e,n,t,r){for(var i,o,a;n=n.__;)if((i=n.__c)&&(n=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((a=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),a=1),a&&8&i.__g)return void(i.__g|=2)}catch(s){e=s}}throw Q=0,e}},Te=0,gn=function(e){return e!=null&&e.constructor===R},J.prototype.setState=function(e,n){var t=this.__s;t&&t!=this.state||(t=this.__s=O({},this.state)),typeof e=="function"&&(e=e(O({},t),this.props)),e&&(O(t,e),this.__v&&(n&&this.__k.push(n),ie(this)))},J.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),ie(this))},J.prototype.render=L,z=[],Q=0,Ne=function(e,n){return e.__v.__b-n.__v.__b},V=Symbol(),je=/(PointerCapture)$|Capture$/i,ae=0,re={},Pe=0;var q=class{constructor(n){this.send=n}send;waiting=[];sent;sender=Math.random().toString(36).slice(2);count=0;restart(){this.waiting=[{}],this.sent=void 0,this.sendNext()}post(n,t=null,r={}){let i=this.waiting.at(-1);i?.replaces&&i.control===n.id&&i.passive===r.passive&&this.waiting.pop(),this.waiting.push({control:n.id,value:t,stamp:n.stamp,...r}),this.sendNext()}holds(n){return this.sent?.control===n||this.waiting.some(t=>t.control===n)}get isIdle(){return!this.sent&&!this.waiting.length}answered(n,t){if(!n||n!==this.sent?.ticket)return!1;this.sent=void 0;for(let r of this.waiting)r.stamp&&=t(r.control??"");return this.sendNext(),!0}sendNext(){let n=this.sent?void 0:this.waiting.shift();if(!n)return;let{replaces:t,...r}=n;this.sent={...r,ticket:`${this.sender}-${++this.count}`},this.send(this.sent)}},C=Ae(new q(()=>{}));function ve(e,n){let t=URL.createObjectURL(new Blob([n]));Object.assign(document.createElement("a"),{href:t,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(t),6e4)}var De={download({name:e="",data:n=""}){ve(e,Uint8Array.from(atob(n),t=>t.charCodeAt(0)))},print({data:e=""}){document.querySelector("iframe.vn-printing")?.remove();let n=Object.assign(document.createElement("iframe"),{className:"vn-printing",hidden:!0});n.sandbox.add("allow-same-origin","allow-modals"),n.srcdoc=e,n.onload=()=>n.contentWindow?.print(),document.body.append(n)},copy({control:e=""},n){n.querySelector(`[data-copies="${e}"]`)?.click()},focus({control:e=""},n){[...n.querySelectorAll("[data-control]")].find(r=>`/${r.dataset.control}`.endsWith(`/${e}`))?.focus()}};var $e=`/* Plain rules only, and none that depends on its place in the file: \`standalone\` picks out those it needs. */

.vn {
  --vn-ink: var(--jp-ui-font-color1, #1f2733);
  --vn-paper: var(--jp-layout-color1, #fff);
  --vn-muted: color-mix(in srgb, var(--vn-ink) 72%, transparent);
  --vn-edge: color-mix(in srgb, var(--vn-ink) 22%, transparent);
  --vn-wash: color-mix(in srgb, var(--vn-ink) 6%, transparent);
  --vn-good: #17754a;
  --vn-bad: #c0262d;
  --vn-warn: #8a5b00;
  --vn-info: #1467b8;
  color: var(--vn-ink);
  font: var(--jp-ui-font-size1, 13px) / 1.45 var(--jp-ui-font-family, system-ui, sans-serif);
  overflow-wrap: anywhere;
  box-sizing: border-box;
}
[data-jp-theme-light="false"] .vn { --vn-good: #5fd09b; --vn-bad: #ff7d82; --vn-warn: #f0bd4f; --vn-info: #62b0ff; }
.vn-good { --vn-tone: var(--vn-good); }
.vn-bad { --vn-tone: var(--vn-bad); }
.vn-warn { --vn-tone: var(--vn-warn); }
.vn-info { --vn-tone: var(--vn-info); }
.vn-aside { color: var(--vn-muted); }
.vn-heading { margin-top: 8px; color: var(--vn-muted); font-size: 11px; letter-spacing: 0.06em; text-transform: uppercase; }
.vn-title { font-size: 17px; font-weight: 600; }
.vn.vn-prose p { margin: 3px 0; white-space: pre-line; max-width: 90ch; }
.vn ul.vn-list { margin: 0; padding: 0; list-style: none; }
.vn-chip {
  display: inline-block;
  padding: 0 7px;
  border: 1px solid var(--vn-tone, var(--vn-edge));
  border-radius: 10px;
  color: var(--vn-tone, var(--vn-ink));
  font-size: 12px;
}
.vn-chip.vn-quiet { color: var(--vn-muted); border-style: dashed; font-size: 11px; }
.vn-note { padding: 4px 10px; border-left: 3px solid var(--vn-tone); border-radius: 3px; background: var(--vn-wash); white-space: pre-line; }
.vn-note > b { color: var(--vn-tone); }

/* Figures */
.vn-figure { display: flex; flex-direction: column; min-width: 0; }
.vn-plot { flex: 1 1 auto; min-height: 0; overflow: hidden; contain: size; }
.vn-plot:empty::before { content: "Drawing\u2026"; display: block; padding: 12px; color: var(--jp-ui-font-color2, gray); }

/* Ships */
.vn-sided { --vn-side: var(--vn-day); }
[data-jp-theme-light="false"] .vn-sided { --vn-side: var(--vn-night); }
.vn-mark { color: var(--vn-side); }
.vn-card { max-width: 560px; padding: 8px 12px 10px; border: 1px solid var(--vn-edge); border-left: 4px solid var(--vn-side); border-radius: 6px; break-inside: avoid; }
.vn-head .vn-name { margin-right: 4px; font-size: 15px; }
.vn-health { margin-top: 4px; }
.vn-health .vn-bar { width: 140px; }
.vn-bar { display: inline-block; width: 44px; height: 7px; border: 1px solid var(--vn-edge); border-radius: 4px; background: var(--vn-wash); overflow: hidden; }
.vn-harm { display: block; height: 100%; background: var(--vn-bad); print-color-adjust: exact; }
.vn-tiles { display: flex; flex-wrap: wrap; gap: 4px; margin-top: 6px; }
.vn-tile { display: flex; flex-direction: column; align-items: center; min-width: 36px; padding: 2px 8px; border-radius: 4px; background: var(--vn-wash); line-height: 1.3; }
.vn-tile > small { color: var(--vn-muted); font-size: 11px; }
.vn-tile > b { font-size: 15px; }
.vn-tile.vn-own { background: none; outline: 1px dashed var(--vn-edge); outline-offset: -1px; }
.vn-unknown { margin-top: 6px; font-style: italic; }
.vn-fleet { display: flex; flex-wrap: wrap; align-items: center; gap: 3px 6px; }
.vn-line { padding: 1px 8px; border: 1px solid transparent; border-radius: 4px; background: var(--vn-wash); }
.vn-line.vn-active { border-color: var(--vn-side); box-shadow: inset 3px 0 var(--vn-side); }
.vn-line .vn-name { margin-right: 4px; }
.vn-lost .vn-name { color: var(--vn-muted); text-decoration: line-through; }
.vn-action { margin-right: 8px; white-space: nowrap; }
.vn-action.vn-spent { color: var(--vn-muted); }

/* Dice. A face is its digit, which the pips hide wherever this sheet is in force. */
.vn-tray { display: flex; flex-wrap: wrap; gap: 4px 20px; margin: 2px 0; }
.vn-roll { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 2px 8px; }
.vn-verdict { padding-top: 5px; font-weight: 600; }
.vn-dice { display: inline-flex; flex-wrap: wrap; gap: 4px; }
.vn-slot { display: flex; flex-direction: column; align-items: center; width: 30px; }
.vn-slot > small { margin-top: 2px; color: var(--vn-muted); font-size: 10px; line-height: 1.1; text-align: center; white-space: nowrap; }
.vn-die {
  --face: #fffdf7;
  --pip: #1f2733;
  --o: radial-gradient(circle, var(--pip) 2.4px, transparent 3.1px) no-repeat;
  --nw: var(--o) -7px -7px;
  --ne: var(--o) 7px -7px;
  --sw: var(--o) -7px 7px;
  --se: var(--o) 7px 7px;
  width: 28px;
  height: 28px;
  box-sizing: border-box;
  border: 1px solid #5d6877;
  border-radius: 6px;
  background: var(--pips), var(--face);
  box-shadow: 0 1px 2px #0004;
  font-size: 0;
  print-color-adjust: exact;
}
.vn-d1 { --pips: var(--o); }
.vn-d2 { --pips: var(--ne), var(--sw); }
.vn-d3 { --pips: var(--ne), var(--sw), var(--o); }
.vn-d4 { --pips: var(--ne), var(--sw), var(--nw), var(--se); }
.vn-d5 { --pips: var(--ne), var(--sw), var(--nw), var(--se), var(--o); }
.vn-d6 { --pips: var(--ne), var(--sw), var(--nw), var(--se), var(--o) -7px 0, var(--o) 7px 0; }
.vn-die.vn-blank:not([title^="Wrath"]) { opacity: 0.5; box-shadow: none; }
.vn-die.vn-wrath { --face: #b3202a; --pip: #fff; border-color: #701218; }
.vn-die.vn-shifted { outline: 2px solid var(--vn-warn); }
.vn-d10 {
  width: 34px;
  height: 34px;
  padding-top: 1px;
  box-sizing: border-box;
  clip-path: polygon(50% 0, 100% 42%, 96% 68%, 50% 100%, 4% 68%, 0 42%);
  background: conic-gradient(at 50% 0, #0004 148deg, transparent 0 212deg, #0004 0), #2b5fa8;
  color: #fff;
  font: 700 14px / 34px system-ui, sans-serif;
  text-align: center;
  print-color-adjust: exact;
}
.vn-d10.vn-units { background-color: #55627a; }

/* The log and the rules */
.vn-round { margin-top: 6px; border-bottom: 1px solid var(--vn-edge); color: var(--vn-muted); font-size: 11px; letter-spacing: 0.06em; text-transform: uppercase; break-after: avoid; }
.vn-entry { display: flex; gap: 8px; padding: 2px 0; break-inside: avoid; }
.vn-number { flex: none; min-width: 3ch; color: var(--vn-muted); font-variant-numeric: tabular-nums; text-align: right; }
.vn-clause { max-width: 100ch; }
.vn-part { display: grid; grid-template-columns: 96px 1fr; gap: 8px; align-items: baseline; margin-top: 4px; }
.vn-origin { text-align: center; white-space: nowrap; }
.vn-origin.vn-house { --vn-tone: var(--vn-info); }
.vn-origin.vn-core { --vn-tone: var(--vn-good); border-radius: 2px; }
.vn-origin.vn-ruling { --vn-tone: var(--vn-warn); border-style: dashed; }
`;var Ue=`/* The colours of every screen. A host says which theme is on; with no word from it, the system decides. */
.vn {
  color-scheme: light dark;
  --vn-paper: light-dark(#ffffff, #151a22);
  --vn-raised: light-dark(#f2f5f9, #1d242f);
  --vn-ink: light-dark(#1b2330, #e6ebf2);
  --vn-muted: light-dark(#556173, #9daabb);
  --vn-edge: light-dark(#c9d1dc, #364150);
  --vn-wash: light-dark(#1b23300d, #e6ebf20f);
  --vn-info: light-dark(#1460b4, #6cb4ff);
  --vn-good: light-dark(#17704a, #6fdca4);
  --vn-bad: light-dark(#b8232b, #ff8585);
  --vn-warn: light-dark(#825600, #e8c468);
  --vn-chosen: light-dark(#dcebfc, #213c5c);
  --vn-primary: #1f6bd0;
  --vn-void: #090d16;
}
[data-jp-theme-light="true"] .vn {
  color-scheme: light;
}
[data-jp-theme-light="false"] .vn,
.vn .vn-on-void {
  color-scheme: dark;
}
@media print {
  .vn.vn,
  .vn .vn-on-void {
    color-scheme: light;
  }
}
`;var Re=`/* The bridge. */
`;var qe=`/* Buttons, boxes to type in, sliders and choices. */
.vn-ui :is(.vn-button, .vn-option) {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 5px;
  min-width: var(--vn-target);
  min-height: var(--vn-target);
  margin: 0;
  padding: 2px 11px;
  border: 1px solid var(--vn-edge);
  border-radius: 6px;
  background: transparent;
  color: var(--vn-ink);
  font: inherit;
  line-height: 1.2;
  overflow-wrap: normal;
  cursor: pointer;
  touch-action: manipulation;
}
.vn-ui :is(.vn-button, .vn-option):hover {
  background: var(--vn-wash);
}
.vn-ui :is(button, input, select, textarea, [tabindex="0"]):focus-visible,
.vn-ui .vn-upload:has(:focus-visible) {
  outline: 2px solid var(--vn-info);
  outline-offset: -1px;
}
.vn-ui :is(.vn-button, .vn-option)[aria-pressed="true"] {
  border-color: var(--vn-info);
  background: var(--vn-chosen);
}
.vn-ui .vn-button.vn-primary {
  border-color: transparent;
  background: var(--vn-primary);
  color: #fff;
  font-weight: 600;
}
.vn-ui .vn-button.vn-primary:hover {
  background: color-mix(in srgb, var(--vn-primary) 85%, #000);
}
.vn-ui .vn-button.vn-primary:focus-visible {
  outline-offset: 1px;
}
.vn-ui .vn-button.vn-button[aria-disabled] {
  color: var(--vn-muted);
  cursor: not-allowed;
  opacity: 0.7;
}
.vn-ui .vn-button.vn-primary[aria-disabled] {
  border-color: var(--vn-edge);
  background: var(--vn-wash);
}
.vn-ui .vn-button.vn-quiet {
  border-color: transparent;
}
.vn-ui .vn-button.vn-small {
  min-height: calc(var(--vn-target) * 1.25 - 11px);
  padding: 1px 8px;
}
.vn-ui .vn-button.vn-folder {
  align-self: flex-start;
  min-height: calc(var(--vn-target) * 1.5 - 22px);
  padding: 0 4px 0 0;
  border: 0;
  color: var(--vn-muted);
  text-align: left;
}
.vn-folder::before {
  content: "";
  width: 6px;
  height: 6px;
  margin: 0 2px;
  border: solid currentColor;
  border-width: 0 1.5px 1.5px 0;
  rotate: -45deg;
}
.vn-folder[aria-expanded="true"]::before {
  rotate: 45deg;
}
.vn-upload {
  position: relative;
}
.vn-ui .vn-upload input {
  position: absolute;
  inset: 0;
  width: 100%;
  opacity: 0;
  cursor: pointer;
}

/* A field is a label and its control. "bare" hides the label from sight, and "question" puts it above. */
.vn-field {
  min-width: 0;
}
.vn-field > label,
.vn-choice {
  display: flex;
  align-items: center;
  gap: 0 8px;
}
.vn-choice {
  flex-wrap: wrap;
}
.vn-label {
  flex: none;
  width: var(--vn-label, 6em);
  min-width: min-content;
  color: var(--vn-muted);
  line-height: 1.15;
  overflow-wrap: normal;
}
.vn-bare .vn-label,
:is(.vn-as-tabs, .vn-as-tiles) > .vn-label {
  position: absolute;
  width: 1px;
  min-width: 0;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
.vn-bare,
.vn-as-tabs,
.vn-as-tiles {
  position: relative;
}
.vn-question > label {
  flex-wrap: wrap;
}
.vn-question .vn-label {
  width: 100%;
  margin-bottom: 3px;
}
.vn-ui .vn-field :is(input, select, textarea) {
  flex: 1 1 0;
  width: 100%;
  min-width: 0;
  min-height: var(--vn-target);
  margin: 0;
  font: inherit;
}
.vn-ui .vn-field :is(input[type="text"], select, textarea) {
  padding: 3px 8px;
  border: 1px solid var(--vn-edge);
  border-radius: 6px;
  background: var(--vn-paper);
  color: var(--vn-ink);
  appearance: auto;
  text-overflow: ellipsis;
}
.vn-ui .vn-field textarea {
  resize: vertical;
}
.vn-ui ::placeholder {
  color: var(--vn-muted);
}
.vn-ui .vn-field.vn-field [aria-invalid] {
  border-color: var(--vn-bad);
  box-shadow: 0 0 0 1px var(--vn-bad);
}
.vn-problem {
  width: 100%;
  margin-top: 2px;
  color: var(--vn-bad);
  font-size: 0.92em;
}
.vn-ui input {
  accent-color: var(--vn-info);
}
.vn-ui input[type="range"] {
  cursor: pointer;
  touch-action: pan-y;
}
.vn-check {
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-height: calc(var(--vn-target) * 1.4 - 17px);
  cursor: pointer;
}
.vn-ui .vn-check input {
  flex: none;
  width: 1.2em;
  height: 1.2em;
  margin: 0;
}

.vn-ui .vn-choice > fieldset {
  display: flex;
  flex: 1 1 0;
  flex-wrap: wrap;
  gap: 4px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
.vn-option small {
  color: var(--vn-muted);
  font-size: 0.86em;
}
.vn-ui .vn-option.vn-dim {
  border-style: dashed;
  color: var(--vn-muted);
}
.vn-ui .vn-as-tabs > fieldset {
  flex-wrap: nowrap;
  gap: 0;
  border-bottom: 1px solid var(--vn-edge);
  overflow-x: auto;
  scrollbar-width: none;
}
.vn-ui .vn-as-tabs .vn-option.vn-option {
  flex: none;
  padding: 2px 8px;
  border: 0;
  border-radius: 0;
  background: none;
  color: var(--vn-muted);
  white-space: nowrap;
}
.vn-ui .vn-as-tabs .vn-option.vn-option:is([aria-pressed="true"], :hover) {
  box-shadow: inset 0 -2px var(--vn-info);
  color: var(--vn-ink);
}
.vn-ui .vn-as-tiles > fieldset {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--vn-tile, 88px), 1fr));
}
.vn-ui .vn-as-tiles .vn-option {
  flex-direction: column;
  gap: 0;
  min-width: 0;
  padding: 3px 2px;
  font-size: 0.92em;
  line-height: 1.1;
}
.vn-icon svg {
  display: block;
}

/* Forms */
.vn-readout {
  flex: none;
  width: 6.4em;
}
.vn-ui .vn-readout input {
  text-align: center;
}
.vn-item {
  align-items: flex-start;
  padding: 6px 0 6px 8px;
  border-left: 2px solid var(--vn-edge);
}

/* Chances, as shares of one bar. */
.vn-chances {
  display: flex;
  gap: 2px;
  height: 24px;
  border-radius: 4px;
  overflow: hidden;
}
.vn-chances > span {
  display: flex;
  flex-basis: 0;
  align-items: center;
  justify-content: center;
  min-width: 2px;
  background: color-mix(in srgb, #cdb0ff calc(var(--vn-rank) * 100%), #9a88c4);
  color: #14101f;
  font-size: 11.5px;
  white-space: nowrap;
  overflow: hidden;
  print-color-adjust: exact;
}
.vn-chances > .vn-worst {
  background: #ff8585;
}
`;var We=`/* The lessons' rollers, challenges, puzzles and drill. */
.vn-lesson {
  max-width: 1080px;
}
.vn-lesson .vn-beside > :first-child {
  flex: 3 1 380px;
}
.vn-lesson .vn-beside > :last-child {
  flex: 1 1 310px;
}
.vn-lesson .vn-figure,
.vn-illustration {
  overflow: hidden;
  border-radius: 8px;
}
.vn-illustration {
  max-width: 720px;
}
.vn-lesson-title {
  font-size: 1.15em;
  font-weight: 700;
}
.vn-lesson-question {
  margin: 6px 0;
  font-size: 1.15em;
}
.vn-lesson-readout {
  min-width: 2.2em;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.vn-ui .vn-answers .vn-button {
  min-width: 56px;
  height: auto;
  white-space: normal;
}
.vn-ui .vn-answers.vn-column .vn-button {
  max-width: 560px;
  justify-content: flex-start;
  text-align: left;
}

/* A roller's tally: exact odds are solid, and the rolls so far are striped. */
.vn-lesson .vn-exact {
  --vn-fill: var(--vn-info);
}
.vn-lesson .vn-seen {
  --vn-fill: repeating-linear-gradient(135deg, var(--vn-warn) 0 3px, transparent 3px 5px);
}
.vn-tally-key {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
  margin: 6px 0;
}
.vn-tally-key > span::before,
.vn-bar-of::before {
  content: "";
  display: inline-block;
  flex: none;
  width: 10px;
  height: 10px;
  margin-right: 5px;
  border-radius: 2px;
  background: var(--vn-fill);
}
.vn-bar-of {
  display: flex;
  align-items: center;
  font-size: 0.85em;
  font-variant-numeric: tabular-nums;
}
.vn-tally.vn-rows {
  display: grid;
  grid-template-columns: fit-content(60%) 1fr;
  gap: 3px 12px;
}
.vn-tally.vn-rows .vn-outcome {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}
.vn-tally.vn-rows .vn-outcome > :first-child {
  grid-row: span 2;
}
.vn-tally.vn-rows .vn-bar-of:nth-child(2):last-child {
  grid-row: span 2;
}
.vn-tally.vn-rows .vn-bar-of::before {
  width: calc(var(--share) * (100% - 3.5em));
}
.vn-tally.vn-columns {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.vn-tally.vn-columns .vn-outcome {
  display: grid;
  grid-template-rows: 96px auto;
  grid-auto-flow: column;
  text-align: center;
}
.vn-tally.vn-columns .vn-outcome > :first-child {
  grid-area: 2 / 1 / 3 / 3;
  border-top: 1px solid var(--vn-edge);
  font-weight: 600;
}
.vn-tally.vn-columns .vn-bar-of {
  flex-direction: column-reverse;
  min-width: 2.7em;
}
.vn-tally.vn-columns .vn-bar-of::before {
  width: 80%;
  height: calc(var(--share) * 76px);
  margin: 0;
}
`;var Ie=`/* Saving, opening and sharing. */
.vn-offer {
  padding: 4px 6px 4px 10px;
  border-left: 3px solid var(--vn-warn);
  border-radius: 4px;
  background: var(--vn-wash);
}
.vn-offer > .vn-grow,
.vn-file-form .vn-grow {
  flex-basis: 260px;
}
.vn-file-form {
  --vn-label: auto;
}
.vn-forgetful {
  justify-content: flex-end;
}
.vn-forgetful .vn-problem {
  width: auto;
}
/* On a dead screen, this is the one button that still works. */
.vn-ui.vn-dead .vn-button.vn-keeper {
  border-color: transparent;
  background: var(--vn-primary);
  color: #fff;
  font-weight: 600;
}
.vn-share {
  max-width: 680px;
  overflow-wrap: anywhere;
  --vn-label: 6.5em;
}
.vn-share .vn-aims {
  margin-bottom: 4px;
  --vn-tile: 150px;
}
.vn-ui .vn-share .vn-aims .vn-option {
  justify-content: start;
  gap: 3px;
  padding: 8px;
  font-size: 1em;
}
.vn-aims .vn-option > span {
  font-weight: 600;
}
@container screen (width > 480px) {
  .vn-share .vn-under {
    margin-left: 7.6em;
  }
}
.vn-ui .vn-share .vn-steps {
  margin: 0;
  padding-left: 1.5em;
}
.vn-copy > span:not(:empty) {
  flex-basis: 100%;
}
`;var Be=`/* Boxes and messages that any screen can use. */
.vn-host {
  width: 100%;
  min-width: 0;
  padding: 0 2px;
}
.vn.vn-ui {
  position: relative;
  container: screen / inline-size;
  width: 100%;
  outline: none;
  --vn-target: 30px;
  --vn-gap: 6px;
}
@media (pointer: coarse), (max-width: 600px) {
  .vn.vn-ui {
    --vn-target: 44px;
    font-size: 15px;
  }
}
.vn-ui .vn {
  color: inherit;
  font: inherit;
}
.vn-ui *,
.vn-ui *::before {
  box-sizing: border-box;
}
.vn-row {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--vn-gap);
  min-width: 0;
}
.vn-column {
  display: flex;
  flex-direction: column;
  gap: var(--vn-gap);
  min-width: 0;
}
.vn-row:empty,
.vn-column:empty,
.vn-notices:empty {
  display: none;
}
.vn-nowrap {
  flex-wrap: nowrap;
}
.vn-grow {
  flex: 1 1 0;
  min-width: 0;
}
.vn-start {
  align-self: flex-start;
}
.vn-narrow {
  max-width: 460px;
}
/* The frame of a screen that stands alone. */
.vn-panel {
  padding: 12px 14px;
  border: 1px solid var(--vn-edge);
  border-radius: 10px;
  background: var(--vn-paper);
}
/* Two or more columns, which stack where there is no room. */
.vn-beside {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 16px;
}
.vn-beside > * {
  flex: 1 1 300px;
  min-width: 0;
}
.vn-ui .vn-figure {
  display: flex;
  flex-direction: column;
  min-width: 0;
  margin: 0;
}
.vn-ui .vn-plot {
  flex: 1 1 auto;
  min-height: 0;
  overflow: hidden;
  contain: size;
}
.vn-trouble {
  position: sticky;
  top: 0;
  z-index: 30;
  padding: 10px 14px;
  border: 2px solid var(--vn-bad);
  border-radius: 8px;
  background: var(--vn-paper);
  font-weight: 600;
}
.vn-progress {
  position: absolute;
  top: 56px;
  left: 50%;
  z-index: 30;
  padding: 8px 14px;
  border: 1px solid var(--vn-edge);
  border-radius: 8px;
  background: var(--vn-paper);
  box-shadow: 0 4px 16px #0006;
  translate: -50%;
}
.vn-term {
  position: relative;
  text-decoration: underline dotted var(--vn-muted);
  text-underline-offset: 3px;
  cursor: help;
  anchor-scope: --vn-term;
  anchor-name: --vn-term;
}
.vn-term:is(:hover, :focus)::after {
  content: attr(data-term);
  position: absolute;
  bottom: 100%;
  left: 0;
  z-index: 40;
  width: max-content;
  max-width: min(280px, 70vw);
  padding: 6px 10px;
  border-radius: 6px;
  background: #1b2330;
  box-shadow:
    0 0 0 1px #556173,
    0 4px 14px #0006;
  color: #f2f5f9;
  font:
    13px / 1.4 system-ui,
    sans-serif;
  white-space: normal;
  pointer-events: none;
}
/* Anchored to the window, a definition is clipped by no panel. */
@supports (position-area: top) {
  .vn-term:is(:hover, :focus)::after {
    position: fixed;
    inset: auto;
    position-anchor: --vn-term;
    position-area: top span-right;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-block flip-inline;
  }
}
`;var Ln=[$e,Ue,Be,qe,Re,We,Ie],Ke=Object.assign(document.createElement("style"),{textContent:Ln.join("")});function Ve(){Ke.isConnected||document.head.append(Ke)}var nn,S,Je,fe=Object.is,Y=0,tn=[],ee=[],k=h,Ge=k.__r,Qe=k.diffed,Xe=k.__c,Ze=k.unmount;function I(e){var n=nn++;k.__h&&k.__h(S,n,Y||e),Y=0;var t=S.__H||(S.__H={__:[],__h:[]});return t.__[n]||(t.__[n]={})}function D(e){return Y=1,Mn(rn,e)}function Mn(e,n,t){var r,i=I(2);return i.t=e,i.__c||(i.__=[t?t(n):rn(void 0,n),function(o){var a=(i.__N||i.__)[0],s=i.t(a,o);fe(a,s)||(i.__N=[s,i.__[1]],i.__c.setState({}))}],i.__c=S,S.__f||(S.__f=!0,S.shouldComponentUpdate=(r=S.shouldComponentUpdate,function(o,a,s){var u=this.__H;if(!u)return!0;var d=!1,p=this.props!=o;if(u.__.some(function(v){v.__N&&(d=!0,fe(v.__[0],v.__N[0])||(p=!0))}),r){var m=r.call(this,o,a,s);return d?m||p:m}return!d||p}))),i.__}function he(e,n){var t=I(3);!k.__s&&me(t.__H,n)&&(t.__P=!0,t.__=e,t.u=n,S.__H.__h.push(t))}function $(e,n){var t=I(4);!k.__s&&me(t.__H,n)&&(t.__P=!1,t.__=e,t.u=n,S.__h.push(t))}function N(e){return Y=5,Hn(function(){return{current:e}},[])}function Hn(e,n){var t=I(7);return me(t.__H,n)&&(t.__=e(),t.__H=n),t.__}function E(e){var n=S.context[e.__c],t=I(9);return t.c=e,n?(t.__==null&&(t.__=!0,n.sub(S)),n.props.value):e.__}function on(e){for(var n,t=[],r=function(){try{W(n)}catch(i){e?k.__e(i,{__:(n=n.__P)&&n.__v}):(n.__c=function(){throw i},t.push(n))}};n=ee.shift();)r();ee=t}function Fn(){var e;do for(on(1);e=tn.shift();){var n=e.__H;if(e.__P&&n)try{n.__h.some(W),n.__h.some(_e),n.__h=[]}catch(t){n.__h=[],k.__e(t,e.__v)}}while(ee.length)}k.__k=on,k.__r=function(e){Ge&&Ge(e);var n=e.__c,t=n.__H;t&&(S==n?n.__h=[]:(t.__h.some(W),t.__h.some(_e)),t.__h=[],t.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),S=n,nn=0},k.diffed=function(e){Qe&&Qe(e);var n=e.__c;n&&n.__H&&(n.__H.__h.length&&en(tn.push(n)),n.__H.__.some(function(t){t.u&&(t.__H=t.u)})),S=null},k.__c=function(e,n){n.some(function(t){try{t.__h.some(W),t.__h=t.__h.filter(function(r){return!r.__||_e(r)})}catch(r){t.__h=[function(){throw r}]}}),Xe&&Xe(e,n)},k.unmount=function(e){Ze&&Ze(e);var n,t,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(t===void 0){for(t=e.__;t&&(!t.__c||!t.__c.__P);)t=t.__;t=t&&t.__c}i.__P=t,en(ee.push(i))}else W(i)}catch(o){n=o}}),r.__H=void 0,n&&k.__e(n,r.__v))};var Ye=typeof requestAnimationFrame=="function";function On(e){var n=function(){clearTimeout(t),Ye&&cancelAnimationFrame(r),setTimeout(e)},t=setTimeout(n,35),r=Ye&&requestAnimationFrame(n)}function en(e){e!=1&&Je==k.requestAnimationFrame||((Je=k.requestAnimationFrame)||On)(Fn)}function W(e){var n=e.__c;typeof n=="function"&&(e.__c=void 0,n())}function _e(e){e.__c=e.__()}function me(e,n){return!e||e.length!=n.length||n.some(function(t,r){return!fe(t,e[r])})}function rn(e,n){return typeof n=="function"?n(e):n}var An=Symbol.for("pv"),Dn=0;function c(e,n,t,r,i,o){n||(n={});var a,s,u=n;if("ref"in u&&typeof e!="function")for(s in u={},n)s=="ref"?a=n[s]:u[s]=n[s];var d={type:e,props:u,key:t,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:An,__v:--Dn,__i:-1,__u:0};return(i||o)&&(d.__source=i,d.__self=o),h.vnode&&h.vnode(d),d}var ge=e=>({dangerouslySetInnerHTML:{__html:e}});function an({node:e}){let n=E(C),t=i=>(e.repeats||i.detail<2&&!n.holds(e.id))&&n.post(e),r=i=>i.repeat&&i.key==="Enter"&&!e.repeats&&i.preventDefault();return c("button",{type:"button",class:`vn-button ${e.classes}`,title:e.why??e.hint??(e.icon&&e.label),"aria-label":e.icon&&e.label,"aria-disabled":e.why?!0:void 0,"aria-pressed":e.pressed,"aria-expanded":e.expanded,"data-control":e.id,"data-stamp":e.stamp,"data-shortcut":e.shortcut,onClick:t,onKeyDown:r,children:e.icon??e.label})}function ne(e,n){let t=E(C),r=N(n);t.holds(e.id)||(r.current=n);let i=o=>(r.current=o,o);return[r.current,i]}function xe({node:e,children:n}){return c("div",{class:`vn-field ${e.classes}`,title:e.hint,children:[c("label",{children:[c("span",{class:"vn-label",children:e.label}),n]}),e.problem&&c("div",{class:"vn-problem",children:e.problem})]})}function sn({node:e}){let n=E(C),[t,r]=ne(e,e.value??""),i=s=>r(s.currentTarget.value),o={value:t,placeholder:e.placeholder,"aria-invalid":e.problem?!0:void 0,"data-control":e.id,onInput:s=>n.post(e,{text:i(s)},{replaces:!0})},a=s=>s.key==="Enter"&&!s.repeat&&n.post(e,{text:i(s),entered:!0});return c(xe,{node:e,children:e.lines?c("textarea",{rows:e.lines,...o}):c("input",{type:"text",autocomplete:"off",spellcheck:!1,onKeyDown:a,...o})})}function ln({node:e}){let n=E(C),[t,r]=ne(e,e.value);return c(xe,{node:e,children:c("input",{type:"range",min:e.low,max:e.high,step:e.step,value:t,"data-control":e.id,onInput:i=>n.post(e,r(i.currentTarget.valueAsNumber),{replaces:!0})})})}function pn({node:e}){let n=E(C),[t,r]=ne(e,e.value??!1);return c("label",{class:`vn-check ${e.classes}`,title:e.hint,children:[c("input",{type:"checkbox",checked:t,"data-control":e.id,onChange:i=>n.post(e,r(i.currentTarget.checked))}),c("span",{children:e.label})]})}function un({node:e}){let n=E(C),[t,r]=ne(e,e.chosen??"");return e.style==="menu"?c(xe,{node:e,children:c("select",{value:t,"aria-label":e.label,"aria-invalid":e.problem?!0:void 0,"data-control":e.id,onChange:i=>n.post(e,r(i.currentTarget.value)),children:e.options.map(({name:i,label:o,note:a})=>c("option",{value:i,children:a?`${o} (${a})`:o},i))})}):c("div",{class:`vn-field vn-choice vn-as-${e.style} ${e.classes}`,title:e.hint,children:[c("span",{class:"vn-label",children:e.label}),c("fieldset",{"aria-label":e.label,children:e.options.map(({name:i,label:o,note:a,dim:s,icon:u,hint:d})=>c("button",{type:"button",class:s?"vn-option vn-dim":"vn-option",title:d,"aria-pressed":i===e.chosen,onClick:()=>n.post(e,i),children:[u&&c("span",{class:"vn-icon",...ge(u)}),c("span",{children:o}),a&&c("small",{children:[" ",a]})]},i))}),e.problem&&c("div",{class:"vn-problem",children:e.problem})]})}function cn({node:e}){let n=E(C);function t({currentTarget:r}){let i=r.files?.[0];if(!i)return;let o=new FileReader;o.onload=()=>n.post(e,{name:i.name,data:String(o.result).split(",")[1]??""}),i.size>e.most?n.post(e,{name:i.name}):o.readAsDataURL(i),r.value=""}return c("label",{class:`vn-button vn-upload ${e.classes}`,children:[e.label,c("input",{type:"file",accept:e.accept,"data-control":e.id,onChange:t})]})}function dn({node:e}){let n=N(null),[t,r]=D({about:"",words:""});async function i(){try{await navigator.clipboard.writeText(e.text),r({about:e.text,words:e.copied})}catch{n.current?.focus(),r({about:e.text,words:e.failure})}}return c("div",{class:"vn-row vn-field vn-copy",children:[c("input",{ref:n,type:"text",readOnly:!0,value:e.text,"aria-label":e.label,onFocus:o=>o.currentTarget.select()}),c("button",{type:"button",class:"vn-button","data-copies":e.label,onClick:i,children:"Copy"}),c("span",{role:"status",children:t.about===e.text&&t.words})]})}var B="voidnb:battle:";function vn(){return Object.keys(localStorage).filter(e=>e.startsWith(B)).map(e=>({...JSON.parse(localStorage.getItem(e)??"{}"),slot:e.slice(B.length)})).sort((e,n)=>n.time-e.time)}function $n({slot:e,about:n,most:t},r){if(localStorage.getItem(B+e)===null)for(let i of vn().slice(t-1))localStorage.removeItem(B+i.slot);localStorage.setItem(B+e,JSON.stringify({...n,time:Date.now(),text:r}))}var Un=e=>new Date(e).toLocaleString([],{dateStyle:"medium",timeStyle:"short"});function fn({node:e}){let n=E(C),t=N({number:0,text:""}).current,[r,i]=D(!1);function o(a){try{a(),i(!1)}catch{i(!0)}}return $(()=>{e.stores&&o(()=>{let a=vn().map(s=>({...s,when:Un(s.time)}));a.length&&n.post(e,a,{passive:!0})})},[]),$(()=>{e.piece&&(e.whole||e.number===t.number+1)?(t.text=(e.whole?"":t.text)+e.piece,t.number=e.number,e.slot&&o(()=>$n(e,t.text))):e.number!==t.number&&!n.holds(e.id)&&n.post(e,null,{passive:!0})},[e]),c(L,{children:[r&&c("span",{class:"vn-problem",children:e.failure}),c("button",{type:"button",class:"vn-button vn-small vn-keeper",onClick:()=>ve(e.name,t.text),children:e.label})]})}function _n(e,n){return{show(t){e.dataset.traces=String(Object.keys(t).length)},close(){}}}function hn({node:e}){let n=E(C),t=N(null),r=N(null),i=N(e);return i.current=e,$(()=>{let o=_n(t.current,a=>{let s="width"in a?"resize":"drag"in a?"drag":"click";i.current.hears.includes(s)&&n.post(i.current,a,{replaces:s!=="click",passive:s==="resize"})});return r.current=o,()=>o.close()},[n]),$(()=>{r.current?.show(JSON.parse(e.json))},[e.json]),c("figure",{class:`vn-figure ${e.classes}`,"aria-label":e.label,style:{height:e.height&&`${e.height}px`},children:c("div",{ref:t,class:"vn-plot"})})}function mn({node:e}){let n=E(C),[t,r]=D(!1),o=N({node:e}).current;o.node=e;let a=()=>({tree:{kind:"box",classes:"",children:o.node.children}});function s({control:d,value:p,ticket:m,passive:v}){d&&v&&n.post({...e,id:d},p,{passive:v,replaces:!0}),setTimeout(()=>o.show?.({...a(),ticket:m}))}function u(){if(o.popup&&!o.popup.closed)return o.popup.focus();let d=window.open("","_blank","popup,width=1100,height=720");if(o.popup=d,r(!d),!d)return;let p=d.document;p.write("<!doctype html><html lang=en><title>voidnb</title><body style='margin:0'>"),p.close(),p.body.dataset.jpThemeLight="false",d.connect=v=>{o.show=v(p.body,s).receive};let m=`import { mount } from ${JSON.stringify(import.meta.url)}; connect(mount);`;p.head.append(Object.assign(p.createElement("script"),{type:"module",textContent:m})),d.addEventListener("pagehide",()=>{o.show=void 0,n.post(o.node,!1,{passive:!0})}),n.post(e,!0)}return he(()=>o.show?.(a())),he(()=>{let d=()=>o.popup?.close();return addEventListener("pagehide",d),()=>{removeEventListener("pagehide",d),d()}},[o]),c("button",{type:"button",class:"vn-button vn-primary",onClick:u,children:t?"Allow pop-ups for this page, then try again":e.label})}var Rn={button:an,entry:sn,slider:ln,check:pn,choice:un,upload:cn,figure:hn,keeper:fn,copy:dn,window:mn};function be(e){if(e===null||typeof e=="string")return e;if(e.kind==="html")return c("div",{class:e.classes,...ge(e.html)});if(e.kind==="box"){let{tag:n="div",key:t,classes:r,attributes:i,children:o}=e;return le(n,{key:t,class:r,...i},...o.map(be))}return le(Rn[e.kind],{key:e.id,node:e})}function ye(e,n){if(!(e===null||typeof e=="string"||e.kind==="html"))return e.kind!=="box"?e.id===n?e:void 0:e.children.map(t=>ye(t,n)).find(Boolean)}function Vt(e,n){Ve();let t=e.appendChild(Object.assign(document.createElement("div"),{className:"vn vn-ui",tabIndex:-1}));t.dataset.lmSuppressShortcuts="true";let r=null,i,o="",a=new q(u=>{t.ariaBusy="true",n(u)});function s(){let u=t.contains(document.activeElement)?document.activeElement:null;de(c(C,{value:a,children:[o?c("div",{class:"vn-trouble",role:"alert",children:o}):null,be(r),i?c("div",{class:"vn-progress",role:"status",children:[c("progress",{value:i.done??void 0,"aria-label":i.words})," ",i.words]}):null]}),t),u&&u!==document.activeElement&&(u.isConnected?u:t).focus({preventScroll:!0})}return t.addEventListener("keydown",u=>{let d=`${u.ctrlKey||u.metaKey?"Ctrl+":""}${u.key}`,m=[...t.querySelectorAll("[data-shortcut]")].findLast(v=>v.dataset.shortcut===d);m&&(u.preventDefault(),u.stopPropagation(),m.click())}),a.restart(),{receive(u){i=u.progress,r=u.tree??r;let d=a.answered(u.ticket,p=>ye(r,p)?.stamp);t.ariaBusy=String(!a.isIdle),s();for(let p of d?u.requests??[]:[])De[p.kind]?.(p,t)},disconnected(u){[o,i]=[u,void 0],t.classList.add("vn-dead"),s()},reconnected(){o="",t.classList.remove("vn-dead"),a.restart()},close(){de(null,t),t.remove()}}}export{Vt as mount};
