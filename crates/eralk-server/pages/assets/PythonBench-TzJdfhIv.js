import{At as v,B,Bt as tr,Cn as ln,Ct as i,Dn as a,Dt as o,En as s,Et as c,Ft as l,Hn as u,Ht as d,In as f,Kn as p,Ln as m,Lt as ee,Mn as h,Mt as g,Nn as _,Nt as e,On as y,Ot as b,Pt as t,Qn as S,Qt as C,Rn as te,Rt as ne,Sn as re,St as ie,Tn as ae,Tt as oe,U as se,Un as ce,V as le,Vn as ue,Vt as w,Xt as de,Yt as dt,Zt as ir,_n as nt,_t as rt,ar,at,bt as n,ct,dn,dt as r,en,et,ft as er,gn as tn,gt as nn,ht as rn,it,jn as on,jt as sn,kn as cn,kt as T,lr as E,lt,mt as an,nr,or,ot,pt as rr,rr as D,rt as O,st,tt,un,ut,v as sr,vt as cr,wn as lr,wt as k,xn as ur,xt as A,y as dr,yt as ei,zt as ti}from"./shared-yGenI49h.js";import{t as ni}from"./eralk-A-edj6PL.js";var ri=-1,ii=4e3,ai=class{text=``;ending=null;mistake=null;warnings=[];last={place:-2,variables:[]};holds=[];watched=new Map;ends=[];places=[];calls=[];notes=[];get length(){return this.ends.length}add({texts:e=[],places:t=[],calls:n=[],watched:r=[],...i}){if(this.ending)return;let a=[],o=this.text.length;e.forEach((e,n)=>{let r=this.ends.length;t[n]===ri?this.notes.push({event:r,text:e}):e===``?this.holds.push(r):(a.push(e),o+=e.length),this.ends.push(o),this.places.push(t[n])}),this.text+=a.join(``).replaceAll(`\r`,` `);for(let e of n)this.calls.push(e);for(let[e,t]of r)this.watched.set(e,t);this.warnings=i.warnings??this.warnings,this.last=i.now??this.last,this.ending=i.ending??null,this.mistake=i.mistake??null}offsetOf(e){return this.ends[e]}eventAt(e){return ce(this.length,t=>this.ends[t]>e)}callsAt(e){let t=[];for(let n=this.places[e]??this.last.place;n>=0;){let[e,r,i]=this.calls[n];t.push({line:r,name:i}),n=e}return t}variablesAt(e){return e===this.length?this.last.variables:this.watched.get(e)}logAt(e){let{notes:t}=this,n=ce(t.length,n=>t[n].event>e),r=``;for(;n>0&&r.length<=ii;)r=t[--n].text+r;return r.length>ii?`…${r.slice(-4e3)}`:r}adopt(e){let t=t=>e.ends[t]===this.ends[t]&&e.callsAt(t)[0]?.line===this.callsAt(t)[0]?.line;if(this.text.startsWith(e.text)||e.text.startsWith(this.text))for(let[n,r]of e.watched)t(n)&&this.watched.set(n,r)}};async function oi(e,t,n={}){let r=new ai,i,a=e=>{e.failure&&(i=new E(e.failure)),r.add(e);let t=r.callsAt(r.length)[0]?.line;t&&!r.ending&&n.tell?.(`Running, at line ${t}…`)};try{await e(t,a,n)}catch(e){if(!n.stop?.aborted)throw e}if(i)throw i;return!r.ending&&!n.stop?.aborted&&D(),r}var si=async(e,t,{stop:n})=>{let{body:r}=await ar(`POST`,`api/run`,e,{signal:n}),i=(r??D()).pipeThrough(new TextDecoderStream).getReader(),a=``;for(;;){let{done:e,value:n}=await i.read().catch(D);if(e)return;let r=n.split(`
`);r[0]=a+r[0],a=r.pop()??``;for(let e of r)t(JSON.parse(e))}},ci=20<<20,li=120,ui=200;async function di({file:e,source:t,breakpoints:n},r,i){return{file:e,source:t,maze:new TextDecoder().decode(await u.canonical(r)),traces:i,breakpoints:i?n:[],watch:null,seed:crypto.getRandomValues(new Uint32Array(1))[0],seconds:ur().solver_seconds,most_bytes:i?ci:await u.mostOutputBytes(r)}}var ea=class{puzzle;session;playback;activity=y(null);failure=y(null);latest=y(null);run=s(()=>this.session.isCurrent.value?this.latest.value:null);sought=y(new Set);event=s(()=>this.eventShown());moment=s(()=>this.momentShown());stopper=new AbortController;isSeeking=!1;stopWatching;constructor(e){this.puzzle=e,this.session=new d(e,l.of(``),u.run),this.playback=new tr(this.session,!0),this.stopWatching=a(()=>{if(this.moment.value?.variables!==`coming`)return;let e=setTimeout(()=>this.seekVariables(),li);return()=>clearTimeout(e)})}async start(e){await this.perform(e,di(e,this.puzzle.file,!0)),this.session.breakpoints.holds.length!==0&&(await this.played(),this.session.seek(0),this.playback.runToBreakpoint())}async setBreakpoints(e){let t=this.latest.peek();if(!t||this.activity.peek())return;let{step:n,hold:r}=this.session.shown,i=r===this.session.breakpoints.holds.length;await this.perform({...t.solver,breakpoints:e},{...t.job,breakpoints:e}),await this.played(),this.session.seek(i?w:n)}stop(){this.stopper.abort()}close(){this.stop(),this.stopWatching(),this.playback.pause(),this.session.close()}played(){let{isCurrent:e,failure:t}=this.session;return new Promise(n=>{a(function(){(e.value||t.value)&&(this.dispose(),n())})})}async perform(e,t){this.stop();let n=new AbortController;this.stopper=n;let r=e=>{this.stopper===n&&(this.activity.value=e)};this.playback.pause(),this.failure.value=null,r(`Running…`);try{let i=await t,a={stop:n.signal,tell:e=>n.signal.aborted||r(e)},o=await oi(e.runner,i,a);this.stopper===n&&this.show({solver:e,job:i,recording:o})}catch(e){this.stopper===n&&(this.failure.value=E.of(e))}r(null)}show(e){let{recording:t}=e;ae(()=>{this.session.breakpoints.holds=t.holds.map(e=>t.offsetOf(e)),this.session.setSource(l.of(t.text),w),this.sought.value=new Set,this.latest.value=e})}eventShown(){let e=this.run.value?.recording,t=this.session.timeline.value,{step:n,hold:r}=this.session.shown;return!e||!t?null:r===null?n===0?null:e.eventAt(t.at(n).from):e.holds[r]??e.length}momentShown(){let e=this.run.value,t=this.event.value;if(!e)return null;let{recording:n}=e,r=n.logAt(e.job.file===null?n.length:t??-1);if(t===null)return{calls:[],variables:[],log:r};let i=n.callsAt(t),a=this.sought.value.has(t)?`unknown`:`coming`;return{calls:i,variables:n.variablesAt(t)??(i.length===0?[]:a),log:r}}async seekVariables(){let e=this.run.peek(),t=this.event.peek();if(!e||t===null||this.isSeeking)return;this.isSeeking=!0;let n=[Math.max(t-ui,0),t],r=await oi(e.solver.runner,{...e.job,watch:n}).catch(()=>null);this.isSeeking=!1,r&&e.recording.adopt(r),this.sought.value=new Set(e===this.run.peek()?[...this.sought.peek(),t]:[])}},ta=class{cases;done=y([]);activity=y(null);stopper=new AbortController;constructor(e){this.cases=e}get failed(){return this.done.value.find(({judgement:e})=>e.verdict!==`success`)}get hasPassed(){return this.done.value.length===this.cases.length&&!this.failed}stop(){this.stopper.abort()}async run(e){let t=this.stopper.signal;try{for(let n of this.cases){let r=e=>{t.aborted||(this.activity.value=`${n.label}: ${e}`)};r(`Running…`);let i=await n.load(),a=await di(e,i,!1),{ending:o,text:s}=await oi(e.runner,a,{stop:t,tell:r});if(!o)return;let c=l.of(s),d=await u.judgement(i,o,c);if(this.done.value=[...this.done.value,{case:n,judgement:d,output:c}],this.failed)return}}finally{this.activity.value=null}}},na=class{editor;host;open=y(null);trials=y(null);failure=y(null);ran=y(null);wanted=null;stopWatching;constructor(e,t){this.editor=e,this.host=t,this.stopWatching=e?this.watch(e):[]}get isEdited(){return this.ran.value!==null&&this.ran.value.edits!==this.editor?.edits.value}get activity(){return this.trials.value?.activity.value??this.open.value?.playthrough.activity.value??null}show(e){return this.guarded(async()=>{await this.load(e)&&this.ran.peek()&&!this.isEdited&&await this.start()})}run(){return this.guarded(async()=>{this.activity||(this.trials.value=null,await this.start())})}tryAll(e){return this.guarded(async()=>{if(this.activity)return;let t=new ta(e);this.trials.value=t;let n=this.editor?.edits.peek();await t.run(this.solver()),t.hasPassed&&await this.host().onAllPass(t.done.peek()),(t.hasPassed||t.failed)&&(t.failed&&await this.load(t.failed.case),n===this.editor?.edits.peek()&&await this.start())})}stop(){this.trials.peek()?.stop(),this.open.peek()?.playthrough.stop()}reveal(e){let t=this.ran.peek()?.snapshot.locate(e);t!==void 0&&this.editor?.reveal(t)}close(){this.wanted=null,this.trials.peek()?.stop(),this.open.peek()?.playthrough.close();for(let e of this.stopWatching)e();this.editor?.mark([]),this.editor?.underline([])}async guarded(e){this.failure.value=null,await e().catch(e=>{this.failure.value=E.of(e)})}async load(e){this.wanted=e;let t=await u.open(await e.load());return this.wanted===e&&(this.open.peek()?.playthrough.close(),this.open.value={case:e,playthrough:new ea(t)},!0)}solver(){let{editor:e}=this;return le(),this.host().solver(e?.source.text()??``,e?.breakpoints??[])}async start(){let e=this.open.peek();if(!e||!this.wanted)return;let{editor:t}=this,{playthrough:n}=e,r=t&&{snapshot:t.snapshot(),edits:t.edits.peek()};if(await n.start(this.solver()),n.failure.peek()||this.open.peek()!==e)return;this.ran.value=r,await n.played();let i=n.session.timeline.peek()?.verdict;i?.success&&n.run.peek()?.recording.ending?.kind===`finished`?await this.host().onWorks(e.case,n.session.source,i.commands):i?.success?this.host().onFails(e.case,l.of(``)):this.host().onFails(e.case,n.session.source)}watch(e){let t=e=>lr(()=>queueMicrotask(e)),n=()=>{let n=this.open.value?.playthrough.moment.value?.calls??[],r=this.ran.value?.snapshot;t(()=>e.mark(r?n.map(({line:e})=>r.locate(e)):[]))},r=()=>{let n=this.open.value?.playthrough.run.value?.recording,r=this.ran.value?.snapshot,i=(e,t,n)=>r?[{at:r.locate(e),severity:t,message:n}]:[],[a]=n?.callsAt(n.length)??[],o=n?.mistake?.advice;t(()=>e.underline([...(n?.warnings??[]).flatMap(([e,t])=>i(e,`warning`,t)),...a&&o?i(a.line,`error`,o):[]]))},i=Promise.resolve();return[a(n),a(r),a(()=>{e.toggles.value,i=i.then(async()=>{let t=this.open.peek()?.playthrough,n=t?.run.peek()?.job.breakpoints;n&&!this.isEdited&&String(n)!==String(e.breakpoints)&&await t.setBreakpoints(e.breakpoints)})})]}},j=12;function ra({moment:e,onLine:t}){let{calls:n,variables:r,log:i}=e,a=typeof r==`string`?[]:r,o=n.length>0?n:a.map(()=>null),s=o.length-j-1;return m(`div`,{class:`moment`,children:[m(`section`,{"aria-label":`Calls and variables`,children:[m(`ol`,{children:o.map((e,n)=>(n<j||n===o.length-1)&&((e,n)=>m(`li`,{children:[n>j&&m(`p`,{class:`quiet`,children:[`… `,s,` more calls …`]}),e?m(`button`,{type:`button`,class:`link`,onClick:()=>t(e.line),children:[n===0?`Line`:`called from line`,` `,e.line,e.name!==`<module>`&&`, in ${e.name}`]}):`At the end`,m(`dl`,{children:a[n]?.flatMap(([e,t])=>[m(`dt`,{children:e},e),m(`dd`,{children:t},`${e} value`)])})]},n))(e,n))}),r===`coming`&&m(`p`,{class:`quiet`,children:`Finding the variables…`}),r===`unknown`&&m(`p`,{class:`quiet`,children:`No variables here: run again, the solver did something else.`})]}),i&&m(ia,{text:i})]})}function ia({text:e}){let t=on(null);return h(()=>t.current?.scrollTo(0,t.current.scrollHeight),[e]),m(`pre`,{ref:t,class:`log`,children:m(`output`,{"aria-label":`Printed`,"aria-live":`off`,children:e})})}function aa({recording:e,commands:t,onShow:n}){var r;let{ending:i,mistake:a}=e;if(i?.kind===`finished`)return null;let o=e.callsAt(e.length)[0]?.line;return m(`section`,{class:`verdict bad`,"aria-label":`Trouble`,role:`alert`,children:[m(`p`,{children:[o&&m(`button`,{type:`button`,class:`link`,onClick:n,children:m(`strong`,{children:[`Line `,o,`:`]})}),` `,a?.advice??((r=i)?.kind===`timed_out`?`The solver was still running after ${r.seconds} seconds. Does its loop ever end?`:r?.kind===`too_much_output`?`The solver kept on printing, so it was stopped. Does its loop ever end?`:r?.kind===`crashed`?`The solver ended with ${r.cause}.`:`You stopped the solver.`)]}),a&&m(`code`,{class:`quiet`,children:a.technical}),t>0&&m(`p`,{children:[`You can play the `,te(t,`command`),` that came before.`]})]})}function oa({trials:e}){let{cases:t,failed:n,hasPassed:r}=e,i=e.done.value,a=i.length-+!!n;return m(`section`,{class:`verdict ${r?`good`:n?`bad`:``}`,"aria-label":`All cases`,children:[m(`div`,{class:`row wraps`,"aria-live":`polite`,children:[m(`strong`,{class:`spring`,children:r?`✓ All ${t.length} cases pass`:`${a} of ${t.length} pass`}),m(`span`,{class:`dots`,"aria-hidden":`true`,children:t.map(({label:e},t)=>{let n=i[t]?.judgement.commands,r=t<a?`passed`:i[t]?`failed`:``,o=n?`${e}: ${te(n,`command`)}`:e;return m(`i`,{class:r,title:o},e)})})]}),n&&m(`p`,{children:[`The smallest that fails is `,n.case.label,`.`,` `,ue(n.judgement.reasons[0]??``)]})]})}var sa=[...ni.matchAll(/^def ([a-z]\w*)\((.*)\).*\n +"""(.*)"""/gm)].map(([,e,t,n])=>({name:e,parameters:t.replace(/: \w+/g,``),about:n})),ca=[[`maze.kind`,`The class of the puzzle, such as "comb".`],[`maze.height`,`The number of rows, with the outer walls.`],[`maze.width`,`The number of columns, with the outer walls.`],[`maze.start`,`The cell of S, as (row, column).`],[`maze.end`,`The cell of E.`],[`maze.walls`,`The set of cells that are walls.`],[`maze.items`,`A dictionary from each cell that has items now to their number.`],[`goal.end`,`The cell on which the robot must finish.`],[`goal.items`,`A dictionary from each cell that must have items in the end to their number.`],[`goal.path`,`In a matrix, the two nodes to connect.`],[`DIRECTIONS`,`NORTH, EAST, SOUTH and WEST.`]],la=[...sa.map(({name:e,parameters:t,about:n})=>({label:t?e:`${e}()`,info:n,boost:1})),...ca.map(([e,t])=>({label:e,info:t}))];function ua(e){let t=e.matchBefore(/[\w.]+/);if(/Comment|String/.test(cr(e.state).resolveInner(e.pos,-1).name)||!t&&!e.explicit)return null;let n=t?.text??``,r=la.filter(({label:e})=>e.startsWith(n)&&e!==n);return n.length>1||e.explicit?{from:t?.from??e.pos,filter:!1,options:r}:null}function da({onClose:e}){let t=sa.map(({name:e,parameters:t,about:n})=>[`${e}(${t})`,n]);return m(tn,{title:`The robot in Python`,onClose:e,children:[m(`p`,{children:[`Start with `,m(`code`,{children:`from eralk import *`}),`. The first nine are commands, and the rest cost nothing. `,m(`code`,{children:`print`}),` is for your own notes. Click a line's number to stop there.`]}),m(`dl`,{class:`pairs`,children:[...t,...ca].flatMap(([e,t])=>[m(`dt`,{children:m(`code`,{children:e})},e),m(`dd`,{children:t},t)])})]})}var eo=class e{constructor(e,t,n,r,i,a,o,s,c,l=0,u){this.p=e,this.stack=t,this.state=n,this.reducePos=r,this.pos=i,this.score=a,this.buffer=o,this.bufferBase=s,this.curContext=c,this.lookAhead=l,this.parent=u}toString(){return`[${this.stack.filter((e,t)=>t%3==0).concat(this.state)}]@${this.pos}${this.score?`!`+this.score:``}`}static start(t,n,r=0){let i=t.parser.context;return new e(t,[],n,r,r,0,[],0,i?new to(i,i.start):null,0,null)}get context(){return this.curContext?this.curContext.context:null}pushState(e,t){this.stack.push(this.state,t,this.bufferBase+this.buffer.length),this.state=e}reduce(e){let t=e>>19,n=e&65535,{parser:r}=this.p,i=this.reducePos<this.pos-25&&this.setLookAhead(this.pos),a=r.dynamicPrecedence(n);if(a&&(this.score+=a),t==0){n<r.minRepeatTerm&&this.reducePos<this.pos&&(this.reducePos=this.pos),this.reduceContext(n,this.reducePos),this.pushState(r.getGoto(this.state,n,!0),this.reducePos),n<r.minRepeatTerm&&this.storeNode(n,this.reducePos,this.reducePos,i?8:4,!0);return}let o=this.stack.length-(t-1)*3-(e&262144?6:0),s=o?this.stack[o-2]:this.p.ranges[0].from;n<r.minRepeatTerm&&s==this.reducePos&&this.reducePos<this.pos&&(this.reducePos=this.pos);let c=this.reducePos-s;c>=2e3&&!this.p.parser.nodeSet.types[n]?.isAnonymous&&(s==this.p.lastBigReductionStart?(this.p.bigReductionCount++,this.p.lastBigReductionSize=c):this.p.lastBigReductionSize<c&&(this.p.bigReductionCount=1,this.p.lastBigReductionStart=s,this.p.lastBigReductionSize=c));let l=o?this.stack[o-1]:0,u=this.bufferBase+this.buffer.length-l;if(n<r.minRepeatTerm||e&131072){let e=r.stateFlag(this.state,1)?this.pos:this.reducePos;this.storeNode(n,s,e,u+4,!0)}if(e&262144)this.state=this.stack[o];else{let e=this.stack[o-3];this.state=r.getGoto(e,n,!0)}for(;this.stack.length>o;)this.stack.pop();this.reduceContext(n,s)}storeNode(e,t,n,r=4,i=!1){if(e==0&&(!this.stack.length||this.stack[this.stack.length-1]<this.buffer.length+this.bufferBase)){let e=this.buffer.length;if(e>0&&this.buffer[e-4]==0&&this.buffer[e-1]>-1){if(t==n)return;if(this.buffer[e-2]>=t){this.buffer[e-2]=n;return}}}if(!i||this.pos==n)this.buffer.push(e,t,n,r);else{let i=this.buffer.length;if(i>0&&(this.buffer[i-4]!=0||this.buffer[i-1]<0)){let e=!1;for(let t=i;t>0&&this.buffer[t-2]>n;t-=4)if(this.buffer[t-1]>=0){e=!0;break}if(e)for(;i>0&&this.buffer[i-2]>n;)this.buffer[i]=this.buffer[i-4],this.buffer[i+1]=this.buffer[i-3],this.buffer[i+2]=this.buffer[i-2],this.buffer[i+3]=this.buffer[i-1],i-=4,r>4&&(r-=4)}this.buffer[i]=e,this.buffer[i+1]=t,this.buffer[i+2]=n,this.buffer[i+3]=r}}shift(e,t,n,r){if(e&131072)this.pushState(e&65535,this.pos);else if(e&262144)this.pos=r,this.shiftContext(t,n),t<=this.p.parser.maxNode&&this.buffer.push(t,n,r,4);else{let{parser:i}=this.p;this.pos=r,!i.stateFlag(e,1)&&(r>n||t<=i.maxNode)&&(this.reducePos=r),this.shiftContext(t,n),this.pushState(e,n),t<=i.maxNode&&this.buffer.push(t,n,r,4)}}apply(e,t,n,r){e&65536?this.reduce(e):this.shift(e,t,n,r)}useNode(e,t,n){let r=this.p.reused.length-1;(r<0||this.p.reused[r]!=e)&&(this.p.reused.push(e),r++);let i=this.reducePos=this.pos=n+e.length;this.pushState(t,n),this.buffer.push(r,n,i,-1),this.curContext&&this.updateContext(this.curContext.tracker.reuse(this.curContext.context,e,this,this.p.stream,this.pos-e.length))}split(){let t=this,n=t.buffer.length;for(n&&t.buffer[n-4]==0&&(n-=4);n>0&&t.buffer[n-2]>t.reducePos;)n-=4;let r=t.buffer.slice(n),i=t.bufferBase+n;for(;t&&i==t.bufferBase;)t=t.parent;return new e(this.p,this.stack.slice(),this.state,this.reducePos,this.pos,this.score,r,i,this.curContext,this.lookAhead,t)}recoverByDelete(e,t){let n=e<=this.p.parser.maxNode;n&&this.storeNode(e,this.pos,t,4),this.storeNode(0,this.pos,t,n?8:4),this.pos=this.reducePos=t,this.score-=190}canShift(e){for(let t=new no(this);;){let n=this.p.parser.stateSlot(t.state,4)||this.p.parser.hasAction(t.state,e);if(n==0)return!1;if(!(n&65536))return!0;t.reduce(n)}}recoverByInsert(e){if(this.stack.length>=300)return[];let t=this.p.parser.nextStates(this.state);if(t.length>8||this.stack.length>=120){let n=[];for(let r=0,i;r<t.length;r+=2)(i=t[r+1])!=this.state&&this.p.parser.hasAction(i,e)&&n.push(t[r],i);if(this.stack.length<120)for(let e=0;n.length<8&&e<t.length;e+=2){let r=t[e+1];n.some((e,t)=>t&1&&e==r)||n.push(t[e],r)}t=n}let n=[];for(let e=0;e<t.length&&n.length<4;e+=2){let r=t[e+1];if(r==this.state)continue;let i=this.split();i.pushState(r,this.pos),i.storeNode(0,i.pos,i.pos,4,!0),i.shiftContext(t[e],this.pos),i.reducePos=this.pos,i.score-=200,n.push(i)}return n}forceReduce(){let{parser:e}=this.p,t=e.stateSlot(this.state,5);if(!(t&65536))return!1;if(!e.validAction(this.state,t)){let n=t>>19,r=t&65535,i=this.stack.length-n*3;if(i<0||e.getGoto(this.stack[i],r,!1)<0){let e=this.findForcedReduction();if(e==null)return!1;t=e}this.storeNode(0,this.pos,this.pos,4,!0),this.score-=100}return this.reducePos=this.pos,this.reduce(t),!0}findForcedReduction(){let{parser:e}=this.p,t=[],n=(r,i)=>{if(!t.includes(r))return t.push(r),e.allActions(r,t=>{if(!(t&393216)){if(t&65536){let n=(t>>19)-i;if(n>1){let r=t&65535,i=this.stack.length-n*3;if(i>=0&&e.getGoto(this.stack[i],r,!1)>=0)return n<<19|65536|r}}else{let e=n(t,i+1);if(e!=null)return e}}})};return n(this.state,0)}forceAll(){for(;!this.p.parser.stateFlag(this.state,2);)if(!this.forceReduce()){this.storeNode(0,this.pos,this.pos,4,!0);break}return this}get deadEnd(){if(this.stack.length!=3)return!1;let{parser:e}=this.p;return e.data[e.stateSlot(this.state,1)]==65535&&!e.stateSlot(this.state,4)}restart(){this.storeNode(0,this.pos,this.pos,4,!0),this.state=this.stack[0],this.stack.length=0}sameState(e){if(this.state!=e.state||this.stack.length!=e.stack.length)return!1;for(let t=0;t<this.stack.length;t+=3)if(this.stack[t]!=e.stack[t])return!1;return!0}get parser(){return this.p.parser}dialectEnabled(e){return this.p.parser.dialect.flags[e]}shiftContext(e,t){this.curContext&&this.updateContext(this.curContext.tracker.shift(this.curContext.context,e,this,this.p.stream,t))}reduceContext(e,t){this.curContext&&this.updateContext(this.curContext.tracker.reduce(this.curContext.context,e,this,this.p.stream,t))}emitContext(){let e=this.buffer.length-1;(e<0||this.buffer[e]!=-3)&&this.storeNode(this.curContext.hash,this.reducePos,this.reducePos,-3,!0)}emitLookAhead(){let e=this.buffer.length-1;(e<0||this.buffer[e]!=-4)&&this.buffer.push(this.lookAhead,this.pos,this.pos,-4)}updateContext(e){if(e!=this.curContext.context){let t=new to(this.curContext.tracker,e);t.hash!=this.curContext.hash&&this.emitContext(),this.curContext=t}}setLookAhead(e){return e<=this.lookAhead?!1:(this.emitLookAhead(),this.lookAhead=e,!0)}close(){this.curContext&&this.curContext.tracker.strict&&this.emitContext(),this.lookAhead>0&&this.emitLookAhead()}},to=class{constructor(e,t){this.tracker=e,this.context=t,this.hash=e.strict?e.hash(t):0}},no=class{constructor(e){this.start=e,this.state=e.state,this.stack=e.stack,this.base=this.stack.length}reduce(e){let t=e&65535,n=e>>19;n==0?(this.stack==this.start.stack&&(this.stack=this.stack.slice()),this.stack.push(this.state,0,0),this.base+=3):this.base-=(n-1)*3;let r=this.start.p.parser.getGoto(this.stack[this.base-3],t,!0);this.state=r}},ro=class e{constructor(e,t,n){this.stack=e,this.pos=t,this.index=n,this.buffer=e.buffer,this.index==0&&this.maybeNext()}static create(t,n=t.bufferBase+t.buffer.length){return new e(t,n,n-t.bufferBase)}maybeNext(){let e=this.stack.parent;e!=null&&(this.index=this.stack.bufferBase-e.bufferBase,this.stack=e,this.buffer=e.buffer)}get id(){return this.buffer[this.index-4]}get start(){return this.buffer[this.index-3]}get end(){return this.buffer[this.index-2]}get size(){return this.buffer[this.index-1]}next(){this.index-=4,this.pos-=4,this.index==0&&this.maybeNext()}fork(){return new e(this.stack,this.pos,this.index)}};function M(e,t=Uint16Array){if(typeof e!=`string`)return e;let n=null;for(let r=0,i=0;r<e.length;){let a=0;for(;;){let t=e.charCodeAt(r++),n=!1;if(t==126){a=65535;break}t>=92&&t--,t>=34&&t--;let i=t-32;if(i>=46&&(i-=46,n=!0),a+=i,n)break;a*=46}n?n[i++]=a:n=new t(a)}return n}var N=class{constructor(){this.start=-1,this.value=-1,this.end=-1,this.extended=-1,this.lookAhead=0,this.mask=0,this.context=0}},io=new N,ao=class{constructor(e,t){this.input=e,this.ranges=t,this.chunk=``,this.chunkOff=0,this.chunk2=``,this.chunk2Pos=0,this.next=-1,this.token=io,this.rangeIndex=0,this.pos=this.chunkPos=t[0].from,this.range=t[0],this.end=t[t.length-1].to,this.readNext()}resolveOffset(e,t){let n=this.range,r=this.rangeIndex,i=this.pos+e;for(;i<n.from;){if(!r)return null;let e=this.ranges[--r];i-=n.from-e.to,n=e}for(;t<0?i>n.to:i>=n.to;){if(r==this.ranges.length-1)return null;let e=this.ranges[++r];i+=e.from-n.to,n=e}return i}clipPos(e){if(e>=this.range.from&&e<this.range.to)return e;for(let t of this.ranges)if(t.to>e)return Math.max(e,t.from);return this.end}peek(e){let t=this.chunkOff+e,n,r;if(t>=0&&t<this.chunk.length)n=this.pos+e,r=this.chunk.charCodeAt(t);else{let t=this.resolveOffset(e,1);if(t==null)return-1;if((n=t)>=this.chunk2Pos&&n<this.chunk2Pos+this.chunk2.length)r=this.chunk2.charCodeAt(n-this.chunk2Pos);else{let e=this.rangeIndex,t=this.range;for(;t.to<=n;)t=this.ranges[++e];this.chunk2=this.input.chunk(this.chunk2Pos=n),n+this.chunk2.length>t.to&&(this.chunk2=this.chunk2.slice(0,t.to-n)),r=this.chunk2.charCodeAt(0)}}return n>=this.token.lookAhead&&(this.token.lookAhead=n+1),r}acceptToken(e,t=0){let n=t?this.resolveOffset(t,-1):this.pos;if(n==null||n<this.token.start)throw RangeError(`Token end out of bounds`);this.token.value=e,this.token.end=n}acceptTokenTo(e,t){this.token.value=e,this.token.end=t}getChunk(){if(this.pos>=this.chunk2Pos&&this.pos<this.chunk2Pos+this.chunk2.length){let{chunk:e,chunkPos:t}=this;this.chunk=this.chunk2,this.chunkPos=this.chunk2Pos,this.chunk2=e,this.chunk2Pos=t,this.chunkOff=this.pos-this.chunkPos}else{this.chunk2=this.chunk,this.chunk2Pos=this.chunkPos;let e=this.input.chunk(this.pos),t=this.pos+e.length;this.chunk=t>this.range.to?e.slice(0,this.range.to-this.pos):e,this.chunkPos=this.pos,this.chunkOff=0}}readNext(){return this.next=this.chunkOff>=this.chunk.length&&(this.getChunk(),this.chunkOff==this.chunk.length)?-1:this.chunk.charCodeAt(this.chunkOff)}advance(e=1){for(this.chunkOff+=e;this.pos+e>=this.range.to;){if(this.rangeIndex==this.ranges.length-1)return this.setDone();e-=this.range.to-this.pos,this.range=this.ranges[++this.rangeIndex],this.pos=this.range.from}return this.pos+=e,this.pos>=this.token.lookAhead&&(this.token.lookAhead=this.pos+1),this.readNext()}setDone(){return this.pos=this.chunkPos=this.end,this.range=this.ranges[this.rangeIndex=this.ranges.length-1],this.chunk=``,this.next=-1}reset(e,t){if(t?(this.token=t,t.start=e,t.lookAhead=e+1,t.value=t.extended=-1):this.token=io,this.pos!=e){if(this.pos=e,e==this.end)return this.setDone(),this;for(;e<this.range.from;)this.range=this.ranges[--this.rangeIndex];for(;e>=this.range.to;)this.range=this.ranges[++this.rangeIndex];e>=this.chunkPos&&e<this.chunkPos+this.chunk.length?this.chunkOff=e-this.chunkPos:(this.chunk=``,this.chunkOff=0),this.readNext()}return this}read(e,t){if(e>=this.chunkPos&&t<=this.chunkPos+this.chunk.length)return this.chunk.slice(e-this.chunkPos,t-this.chunkPos);if(e>=this.chunk2Pos&&t<=this.chunk2Pos+this.chunk2.length)return this.chunk2.slice(e-this.chunk2Pos,t-this.chunk2Pos);if(e>=this.range.from&&t<=this.range.to)return this.input.read(e,t);let n=``;for(let r of this.ranges){if(r.from>=t)break;r.to>e&&(n+=this.input.read(Math.max(r.from,e),Math.min(r.to,t)))}return n}},P=class{constructor(e,t){this.data=e,this.id=t}token(e,t){let{parser:n}=t.p;so(this.data,e,t,this.id,n.data,n.tokenPrecTable)}};P.prototype.contextual=P.prototype.fallback=P.prototype.extend=!1;var oo=class{constructor(e,t,n){this.precTable=t,this.elseToken=n,this.data=typeof e==`string`?M(e):e}token(e,t){let n=e.pos,r=0;for(;;){let n=e.next<0,i=e.resolveOffset(1,1);if(so(this.data,e,t,0,this.data,this.precTable),e.token.value>-1)break;if(this.elseToken==null)return;if(n||r++,i==null)break;e.reset(i,e.token)}r&&(e.reset(n,e.token),e.acceptToken(this.elseToken,r))}};oo.prototype.contextual=P.prototype.fallback=P.prototype.extend=!1;var F=class{constructor(e,t={}){this.token=e,this.contextual=!!t.contextual,this.fallback=!!t.fallback,this.extend=!!t.extend}};function so(e,t,n,r,i,a){let o=0,s=1<<r,{dialect:c}=n.p.parser;e:for(;(s&e[o])!=0;){let n=e[o+1];for(let r=o+3;r<n;r+=2)if((e[r+1]&s)>0){let n=e[r];if(c.allows(n)&&(t.token.value==-1||t.token.value==n||lo(n,t.token.value,i,a))){t.acceptToken(n);break}}let r=t.next,l=0,u=e[o+2];if(t.next<0&&u>l&&e[n+u*3-3]==65535)o=e[n+u*3-1];else{for(;l<u;){let i=l+u>>1,a=n+i+(i<<1),s=e[a],c=e[a+1]||65536;if(r<s)u=i;else if(r>=c)l=i+1;else{o=e[a+2],t.advance();continue e}}break}}}function co(e,t,n){for(let r=t,i;(i=e[r])!=65535;r++)if(i==n)return r-t;return-1}function lo(e,t,n,r){let i=co(n,r,t);return i<0||co(n,r,e)<i}var I=typeof process<`u`&&/\bparse\b/.test({}.LOG),uo=null;function es(e,t,n){let r=e.cursor(i.IncludeAnonymous);for(r.moveTo(t);;)if(!(n<0?r.childBefore(t):r.childAfter(t)))for(;;){if((n<0?r.to<t:r.from>t)&&!r.type.isError)return n<0?Math.max(0,Math.min(r.to-1,t-25)):Math.min(e.length,Math.max(r.from+1,t+25));if(n<0?r.prevSibling():r.nextSibling())break;if(!r.parent())return n<0?0:e.length}}var ts=class{constructor(e,t){this.fragments=e,this.minRepeat=t,this.i=0,this.fragment=null,this.safeFrom=-1,this.safeTo=-1,this.trees=[],this.start=[],this.index=[],this.lastRepeat=null,this.lastRepeatPos=-1,this.nextFragment()}nextFragment(){let e=this.fragment=this.i==this.fragments.length?null:this.fragments[this.i++];if(e){for(this.safeFrom=e.openStart?es(e.tree,e.from+e.offset,1)-e.offset:e.from,this.safeTo=e.openEnd?es(e.tree,e.to+e.offset,-1)-e.offset:e.to;this.trees.length;)this.trees.pop(),this.start.pop(),this.index.pop();this.trees.push(e.tree),this.start.push(-e.offset),this.index.push(0),this.nextStart=this.safeFrom}else this.nextStart=1e9}nodeAt(e){if(e<this.nextStart)return null;for(;this.fragment&&this.safeTo<=e;)this.nextFragment();if(!this.fragment)return null;for(;;){let t=this.trees.length-1;if(t<0)return this.nextFragment(),null;if(e<this.safeFrom)return null;let n=this.trees[t],r=this.index[t];if(r==n.children.length){this.trees.pop(),this.start.pop(),this.index.pop();continue}let i=n.children[r],a=this.start[t]+n.positions[r];if(a>e)return this.nextStart=a,null;if(i instanceof b){let n=a>this.lastRepeatPos&&i.type.id>=this.minRepeat;if(a==e||n){let t=a+i.length,r;if(a>=this.safeFrom&&t<=this.safeTo&&(!(r=i.prop(k.lookAhead))||t+r<this.fragment.to)&&(n&&(this.lastRepeat=i,this.lastRepeatPos=a),a==e))return i}this.index[t]++,a+i.length>=Math.max(this.safeFrom,e)&&(this.trees.push(i),this.start.push(a),this.index.push(0))}else this.index[t]++,this.nextStart=a+i.length}}},ns=class{constructor(e,t){this.stream=t,this.tokens=[],this.mainToken=null,this.actions=[],this.tokens=e.tokenizers.map(e=>new N)}getActions(e){let t=0,n=null,{parser:r}=e.p,{tokenizers:i}=r,a=r.stateSlot(e.state,3),o=e.curContext?e.curContext.hash:0,s=0;for(let r=0;r<i.length;r++){if(!(1<<r&a))continue;let c=i[r],l=this.tokens[r];if((!n||c.fallback)&&((c.contextual||l.start!=e.pos||l.mask!=a||l.context!=o)&&(this.updateCachedToken(l,c,e),l.mask=a,l.context=o),l.lookAhead>l.end+25&&(s=Math.max(l.lookAhead,s)),l.value!=0)){let r=t;if(l.extended>-1&&(t=this.addActions(e,l.extended,l.end,t)),t=this.addActions(e,l.value,l.end,t),!c.extend&&(n=l,t>r))break}}for(;this.actions.length>t;)this.actions.pop();return s&&e.setLookAhead(s),!n&&e.pos==this.stream.end&&(n=new N,n.value=e.p.parser.eofTerm,n.start=n.end=e.pos,t=this.addActions(e,n.value,n.end,t)),this.mainToken=n,this.actions}getMainToken(e){if(this.mainToken)return this.mainToken;let t=new N,{pos:n,p:r}=e;return t.start=n,t.end=Math.min(n+1,r.stream.end),t.value=n==r.stream.end?r.parser.eofTerm:0,t}updateCachedToken(e,t,n){let r=this.stream.clipPos(n.pos);if(t.token(this.stream.reset(r,e),n),e.value>-1){let{parser:t}=n.p;for(let r=0;r<t.specialized.length;r++)if(t.specialized[r]==e.value){let i=t.specializers[r](this.stream.read(e.start,e.end),n);if(i>=0&&n.p.parser.dialect.allows(i>>1)){i&1?e.extended=i>>1:e.value=i>>1;break}}}else e.value=0,e.end=this.stream.clipPos(r+1)}putAction(e,t,n,r){for(let t=0;t<r;t+=3)if(this.actions[t]==e)return r;return this.actions[r++]=e,this.actions[r++]=t,this.actions[r++]=n,r}addActions(e,t,n,r){let{state:i}=e,{parser:a}=e.p,{data:o}=a;for(let e=0;e<2;e++)for(let s=a.stateSlot(i,e?2:1);;s+=3){if(o[s]==65535){if(o[s+1]==1)s=R(o,s+2);else{r==0&&o[s+1]==2&&(r=this.putAction(R(o,s+2),t,n,r));break}}o[s]==t&&(r=this.putAction(R(o,s+1),t,n,r))}return r}},rs=class{constructor(e,t,n,r){this.parser=e,this.input=t,this.ranges=r,this.recovering=0,this.nextStackID=9812,this.minStackPos=0,this.reused=[],this.stoppedAt=null,this.lastBigReductionStart=-1,this.lastBigReductionSize=0,this.bigReductionCount=0,this.stream=new ao(t,r),this.tokens=new ns(e,this.stream),this.topTerm=e.top[1];let{from:i}=r[0];this.stacks=[eo.start(this,e.top[0],i)],this.fragments=n.length&&this.stream.end-i>e.bufferLength*4?new ts(n,e.minRepeatTerm):null}get parsedPos(){return this.minStackPos}advance(){let e=this.stacks,t=this.minStackPos,n=this.stacks=[],r,i;if(this.bigReductionCount>300&&e.length==1){let[t]=e;for(;t.forceReduce()&&t.stack.length&&t.stack[t.stack.length-2]>=this.lastBigReductionStart;);this.bigReductionCount=this.lastBigReductionSize=0}for(let a=0;a<e.length;a++){let o=e[a];for(;;){if(this.tokens.mainToken=null,o.pos>t)n.push(o);else if(this.advanceStack(o,n,e))continue;else{r||(r=[],i=[]),r.push(o);let e=this.tokens.getMainToken(o);i.push(e.value,e.end)}break}}if(!n.length){let e=r&&function(e){let t=null;for(let n of e){let e=n.p.stoppedAt;(n.pos==n.p.stream.end||e!=null&&n.pos>e)&&n.p.parser.stateFlag(n.state,2)&&(!t||t.score<n.score)&&(t=n)}return t}(r);if(e)return I&&console.log(`Finish with `+this.stackID(e)),this.stackToTree(e);if(this.parser.strict)throw I&&r&&console.log(`Stuck with token `+(this.tokens.mainToken?this.parser.getName(this.tokens.mainToken.value):`none`)),SyntaxError(`No parse at `+t);this.recovering||=5}if(this.recovering&&r){let e=this.stoppedAt!=null&&r[0].pos>this.stoppedAt?r[0]:this.runRecovery(r,i,n);if(e)return I&&console.log(`Force-finish `+this.stackID(e)),this.stackToTree(e.forceAll())}if(this.recovering){let e=this.recovering==1?1:this.recovering*3;if(n.length>e)for(n.sort((e,t)=>t.score-e.score);n.length>e;)n.pop();n.some(e=>e.reducePos>t)&&this.recovering--}else if(n.length>1){e:for(let e=0;e<n.length-1;e++){let t=n[e];for(let r=e+1;r<n.length;r++){let i=n[r];if(t.sameState(i)||t.buffer.length>500&&i.buffer.length>500){if((t.score-i.score||t.buffer.length-i.buffer.length)>0)n.splice(r--,1);else{n.splice(e--,1);continue e}}}}n.length>12&&(n.sort((e,t)=>t.score-e.score),n.splice(12,n.length-12))}this.minStackPos=n[0].pos;for(let e=1;e<n.length;e++)n[e].pos<this.minStackPos&&(this.minStackPos=n[e].pos);return null}stopAt(e){if(this.stoppedAt!=null&&this.stoppedAt<e)throw RangeError(`Can't move stoppedAt forward`);this.stoppedAt=e}tryReuse(e,t,n,r){if(!n)return null;let i=e.curContext&&e.curContext.tracker.strict,a=i?e.curContext.hash:0;for(;n;){let o=this.parser.nodeSet.types[n.type.id]==n.type?this.parser.getGoto(e.state,n.type.id):-1;if(o>-1&&n.length&&(!i||(n.prop(k.contextHash)||0)==a))return e.useNode(n,o,t),n;if(n.children.length==0||n.positions[0]>0)break;let s=n.children[0];if(s instanceof b&&(!r||s.type.id>=this.parser.minRepeatTerm))n=s;else break}return null}advanceStack(e,t,n){let r=e.pos,{parser:i}=this,a=I?this.stackID(e)+` -> `:``;if(this.stoppedAt!=null&&r>this.stoppedAt)return e.forceReduce()?e:null;if(this.fragments){let t=e.reducePos<r&&e.buffer.length&&e.buffer[e.buffer.length-2]<=e.reducePos&&this.fragments.lastRepeatPos==e.reducePos&&this.tryReuse(e,e.reducePos,this.fragments.lastRepeat,!0)||this.tryReuse(e,r,this.fragments.nodeAt(r),!1);if(t)return I&&console.log(a+this.stackID(e)+` (via reuse of ${i.getName(t.type.id)})`),!0}let o=i.stateSlot(e.state,4);if(o>0)return e.reduce(o),I&&console.log(a+this.stackID(e)+` (via always-reduce ${i.getName(o&65535)})`),!0;if(e.stack.length>=8400)for(;e.stack.length>6e3&&e.forceReduce(););let s=this.tokens.getActions(e);for(let o=0;o<s.length;){let c=s[o++],l=s[o++],u=s[o++],d=o==s.length||!n,f=d?e:e.split(),p=this.tokens.mainToken;if(f.apply(c,l,p?p.start:f.pos,u),I&&console.log(a+this.stackID(f)+` (via ${c&65536?`reduce of ${i.getName(c&65535)}`:`shift`} for ${i.getName(l)} @ ${r}${f==e?``:`, split`})`),d)return!0;f.pos>r?t.push(f):n.push(f)}return!1}advanceFully(e,t){let n=e.pos;for(;;){if(!this.advanceStack(e,null,null))return!1;if(e.pos>n)return is(e,t),!0}}runRecovery(e,t,n){let r=null,i=!1;for(let a=0;a<e.length;a++){let o=e[a],s=t[a<<1],c=t[(a<<1)+1],l=I?this.stackID(o)+` -> `:``;if(o.deadEnd&&(i||(i=!0,o.restart(),I&&console.log(l+this.stackID(o)+` (restarted)`),this.advanceFully(o,n))))continue;let u=o.split(),d=l;for(let e=0;e<10&&u.forceReduce()&&(I&&console.log(d+this.stackID(u)+` (via force-reduce)`),!this.advanceFully(u,n));e++)I&&(d=this.stackID(u)+` -> `);for(let e of o.recoverByInsert(s))I&&console.log(l+this.stackID(e)+` (via recover-insert)`),this.advanceFully(e,n);this.stream.end>o.pos?(c==o.pos&&(c++,s=0),o.recoverByDelete(s,c),I&&console.log(l+this.stackID(o)+` (via recover-delete ${this.parser.getName(s)})`),is(o,n)):(!r||r.score<u.score)&&(r=u)}return r}stackToTree(e){return e.close(),b.build({buffer:ro.create(e),nodeSet:this.parser.nodeSet,topID:this.topTerm,maxBufferLength:this.parser.bufferLength,reused:this.reused,start:this.ranges[0].from,length:e.pos-this.ranges[0].from,minRepeatType:this.parser.minRepeatTerm})}stackID(e){let t=(uo||=new WeakMap).get(e);return t||uo.set(e,t=String.fromCodePoint(this.nextStackID++)),t+e}};function is(e,t){for(let n=0;n<t.length;n++){let r=t[n];if(r.pos==e.pos&&r.sameState(e)){t[n].score<e.score&&(t[n]=e);return}}t.push(e)}var as=class{constructor(e,t,n){this.source=e,this.flags=t,this.disabled=n}allows(e){return!this.disabled||this.disabled[e]==0}},os=e=>e;function L(e){return e?e.length<3?e:(t,n,r,i,a)=>e(t,n,r,i.reset(a)):os}var ss=class{constructor(e){this.start=e.start,this.shift=L(e.shift),this.reduce=L(e.reduce),this.reuse=L(e.reuse),this.hash=e.hash||(()=>0),this.strict=e.strict!==!1}},cs=class e extends o{constructor(e){if(super(),this.wrappers=[],e.version!=14)throw RangeError(`Parser version (${e.version}) doesn't match runtime version (14)`);let t=e.nodeNames.split(` `);this.minRepeatTerm=t.length;for(let n=0;n<e.repeatNodeCount;n++)t.push(``);let n=Object.keys(e.topRules).map(t=>e.topRules[t][1]),r=[];for(let e=0;e<t.length;e++)r.push([]);function i(e,t,n){r[e].push([t,t.deserialize(String(n))])}if(e.nodeProps)for(let t of e.nodeProps){let e=t[0];typeof e==`string`&&(e=k[e]);for(let n=1;n<t.length;){let r=t[n++];if(r>=0)i(r,e,t[n++]);else{let a=t[n+-r];for(let o=-r;o>0;o--)i(t[n++],e,a);n++}}}this.nodeSet=new oe(t.map((t,i)=>c.define({name:i>=this.minRepeatTerm?void 0:t,id:i,props:r[i],top:n.indexOf(i)>-1,error:i==0,skipped:e.skippedNodes&&e.skippedNodes.indexOf(i)>-1}))),e.propSources&&(this.nodeSet=this.nodeSet.extend(...e.propSources)),this.strict=!1,this.bufferLength=ie;let a=M(e.tokenData);this.context=e.context,this.specializerSpecs=e.specialized||[],this.specialized=new Uint16Array(this.specializerSpecs.length);for(let e=0;e<this.specializerSpecs.length;e++)this.specialized[e]=this.specializerSpecs[e].term;this.specializers=this.specializerSpecs.map(ls),this.states=M(e.states,Uint32Array),this.data=M(e.stateData),this.goto=M(e.goto),this.maxTerm=e.maxTerm,this.tokenizers=e.tokenizers.map(e=>typeof e==`number`?new P(a,e):e),this.topRules=e.topRules,this.dialects=e.dialects||{},this.dynamicPrecedences=e.dynamicPrecedences||null,this.tokenPrecTable=e.tokenPrec,this.termNames=e.termNames||null,this.maxNode=this.nodeSet.types.length-1,this.dialect=this.parseDialect(),this.top=this.topRules[Object.keys(this.topRules)[0]]}createParse(e,t,n){let r=new rs(this,e,t,n);for(let i of this.wrappers)r=i(r,e,t,n);return r}getGoto(e,t,n=!1){let r=this.goto;if(t>=r[0])return-1;for(let i=r[t+1];;){let t=r[i++],a=t&1,o=r[i++];if(a&&n)return o;for(let n=i+(t>>1);i<n;i++)if(r[i]==e)return o;if(a)return-1}}hasAction(e,t){let n=this.data;for(let r=0;r<2;r++)for(let i=this.stateSlot(e,r?2:1),a;;i+=3){if((a=n[i])==65535){if(n[i+1]==1)a=n[i=R(n,i+2)];else if(n[i+1]==2)return R(n,i+2);else break}if(a==t||a==0)return R(n,i+1)}return 0}stateSlot(e,t){return this.states[e*6+t]}stateFlag(e,t){return(this.stateSlot(e,0)&t)>0}validAction(e,t){return!!this.allActions(e,e=>e==t||null)}allActions(e,t){let n=this.stateSlot(e,4),r=n?t(n):void 0;for(let n=this.stateSlot(e,1);r==null;n+=3){if(this.data[n]==65535){if(this.data[n+1]==1)n=R(this.data,n+2);else break}r=t(R(this.data,n+1))}return r}nextStates(e){let t=[];for(let n=this.stateSlot(e,1);;n+=3){if(this.data[n]==65535){if(this.data[n+1]==1)n=R(this.data,n+2);else break}if(!(this.data[n+2]&1)){let e=this.data[n+1];t.some((t,n)=>n&1&&t==e)||t.push(this.data[n],e)}}return t}configure(t){let n=Object.assign(Object.create(e.prototype),this);if(t.props&&(n.nodeSet=this.nodeSet.extend(...t.props)),t.top){let e=this.topRules[t.top];if(!e)throw RangeError(`Invalid top rule name ${t.top}`);n.top=e}return t.tokenizers&&(n.tokenizers=this.tokenizers.map(e=>{let n=t.tokenizers.find(t=>t.from==e);return n?n.to:e})),t.specializers&&(n.specializers=this.specializers.slice(),n.specializerSpecs=this.specializerSpecs.map((e,r)=>{let i=t.specializers.find(t=>t.from==e.external);if(!i)return e;let a=Object.assign(Object.assign({},e),{external:i.to});return n.specializers[r]=ls(a),a})),t.contextTracker&&(n.context=t.contextTracker),t.dialect&&(n.dialect=this.parseDialect(t.dialect)),t.strict!=null&&(n.strict=t.strict),t.wrap&&(n.wrappers=n.wrappers.concat(t.wrap)),t.bufferLength!=null&&(n.bufferLength=t.bufferLength),n}hasWrappers(){return this.wrappers.length>0}getName(e){return this.termNames?this.termNames[e]:String(e<=this.maxNode&&this.nodeSet.types[e].name||e)}get eofTerm(){return this.maxNode+1}get topNode(){return this.nodeSet.types[this.top[1]]}dynamicPrecedence(e){let t=this.dynamicPrecedences;return t==null?0:t[e]||0}parseDialect(e){let t=Object.keys(this.dialects),n=t.map(()=>!1);if(e)for(let r of e.split(` `)){let e=t.indexOf(r);if(e<0)throw Error(`Undefined dialect ${r} specified`);n[e]=!0}let r=null;for(let e=0;e<t.length;e++)if(!n[e])for(let n=this.dialects[t[e]],i;(i=this.data[n++])!=65535;)(r||=new Uint8Array(this.maxTerm+1))[i]=1;return new as(e,n,r)}static deserialize(t){return new e(t)}};function R(e,t){return e[t]|e[t+1]<<16}function ls(e){if(e.external){let t=+!!e.extend;return(n,r)=>e.external(n,r)<<1|t}return e.get}var us=1,ds=196,ec=197,tc=198,nc=199,rc=200,ic=201,ac=202,oc=2,sc=3,cc=203,lc=24,uc=55,dc=59,el=73,tl=74,z=10,x=13,V=32,H=9,U=35,nl=40,rl=46,W=123,il=125,al=39,ol=34,G=92,sl=111,cl=120,ll=78,ul=117,dl=85,eu=new Set([25,273,49,50,264,65,132,56,57,68,62,63,tl,75,79,60,61,153,154,157,114]);function K(e){return e==z||e==x}function q(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}var tu=new F((e,t)=>{let n;if(e.next<0)e.acceptToken(ic);else if(t.context.flags&J)K(e.next)&&e.acceptToken(rc,1);else if(((n=e.peek(-1))<0||K(n))&&t.canShift(nc)){let t=0;for(;e.next==V||e.next==H;)e.advance(),t++;(e.next==z||e.next==x||e.next==U)&&e.acceptToken(nc,-t)}else K(e.next)&&e.acceptToken(tc,1)},{contextual:!0}),nu=new F((e,t)=>{let n=t.context;if(n.flags)return;let r=e.peek(-1);if(r==z||r==x){let t=0,r=0;for(;;){if(e.next==V)t++;else if(e.next==H)t+=8-t%8;else break;e.advance(),r++}t!=n.indent&&e.next!=z&&e.next!=x&&e.next!=U&&(t<n.indent?e.acceptToken(ec,-r):e.acceptToken(ds))}}),J=1,ru=2,iu=4,au=8,ou=16,su=32;function Y(e,t,n){this.parent=e,this.indent=t,this.flags=n,this.hash=(e?e.hash+e.hash<<8:0)+t+(t<<4)+n+(n<<6)}var cu=new Y(null,0,0),lu=new Map([[242,0],[243,iu],[244,au],[245,12],[246,ou],[247,20],[248,24],[249,28],[250,su],[251,36],[252,40],[253,44],[254,48],[255,52],[256,56],[257,60]].map(([e,t])=>[e,t|ru])),uu=new ss({start:cu,reduce(e,t,n,r){return e.flags&J&&eu.has(t)||(t==el||t==tl)&&e.flags&ru?e.parent:e},shift(e,t,n,r){return t==ds?new Y(e,function(e){let t=0;for(let n=0;n<e.length;n++)t+=e.charCodeAt(n)==H?8-t%8:1;return t}(r.read(r.pos,n.pos)),0):t==ec?e.parent:t==lc||t==uc||t==dc||t==sc?new Y(e,0,J):lu.has(t)?new Y(e,0,lu.get(t)|e.flags&J):e},hash(e){return e.hash}}),du=new F(e=>{for(let t=0;t<5;t++){if(e.next!=`print`.charCodeAt(t))return;e.advance()}if(!/\w/.test(String.fromCharCode(e.next)))for(let t=0;;t++){let n=e.peek(t);if(n!=V&&n!=H){n!=nl&&n!=rl&&n!=z&&n!=x&&n!=U&&e.acceptToken(us);return}}}),ed=new F((e,t)=>{let{flags:n}=t.context,r=n&iu?ol:al,i=(n&au)>0,a=!(n&ou),o=(n&su)>0,s=e.pos,c=0;for(;!(e.next<0);)if(o&&e.next==W){if(e.peek(1)==W)e.advance(2);else{if(e.pos==s){e.acceptToken(sc,1);return}break}}else if(a&&e.next==G){if(e.pos==s){e.advance();let t=e.next;t>=0&&(e.advance(),td(e,t)),e.acceptToken(oc);return}break}else if(e.next==G&&!a&&((c=e.peek(1))==r||c==G))e.advance(2);else if(e.next==r&&(!i||e.peek(1)==r&&e.peek(2)==r)){if(e.pos==s){e.acceptToken(cc,i?3:1);return}break}else if(e.next==z){if(i)e.advance();else if(e.pos==s){e.acceptToken(cc);return}break}else e.advance();e.pos>s&&e.acceptToken(ac)});function td(e,t){if(t==sl)for(let t=0;t<2&&e.next>=48&&e.next<=55;t++)e.advance();else if(t==cl)for(let t=0;t<2&&q(e.next);t++)e.advance();else if(t==ul)for(let t=0;t<4&&q(e.next);t++)e.advance();else if(t==dl)for(let t=0;t<8&&q(e.next);t++)e.advance();else if(t==ll&&e.next==W){for(e.advance();e.next>=0&&e.next!=il&&e.next!=al&&e.next!=ol&&e.next!=z;)e.advance();e.next==il&&e.advance()}}var nd=n({'async "*" "**" FormatConversion FormatSpec':A.modifier,"for while if elif else try except finally return raise break continue with pass assert await yield match case":A.controlKeyword,"in not and or is del":A.operatorKeyword,"from def class global nonlocal lambda":A.definitionKeyword,import:A.moduleKeyword,"with as print":A.keyword,Boolean:A.bool,None:A.null,VariableName:A.variableName,"CallExpression/VariableName":A.function(A.variableName),"FunctionDefinition/VariableName":A.function(A.definition(A.variableName)),"ClassDefinition/VariableName":A.definition(A.className),PropertyName:A.propertyName,"CallExpression/MemberExpression/PropertyName":A.function(A.propertyName),Comment:A.lineComment,Number:A.number,String:A.string,FormatString:A.special(A.string),Escape:A.escape,UpdateOp:A.updateOperator,"ArithOp!":A.arithmeticOperator,BitOp:A.bitwiseOperator,CompareOp:A.compareOperator,AssignOp:A.definitionOperator,Ellipsis:A.punctuation,At:A.meta,"( )":A.paren,"[ ]":A.squareBracket,"{ }":A.brace,".":A.derefOperator,", ;":A.separator}),rd={__proto__:null,await:44,or:54,and:56,in:60,not:62,is:64,if:70,else:72,lambda:76,yield:94,from:96,async:102,for:104,None:166,True:168,False:168,del:182,pass:186,break:190,continue:194,return:198,raise:206,import:210,as:212,global:216,nonlocal:218,assert:222,type:227,elif:240,while:244,try:250,except:252,finally:254,with:258,def:262,class:272,match:283,case:289},id=cs.deserialize({version:14,states:"# fQ`QeOOP$}OSOOO&WQtO'#HWOOQS'#Co'#CoOOQS'#Cp'#CpO'vQdO'#CnO*UQtO'#HVOOQS'#HW'#HWOOQS'#DU'#DUOOQS'#HV'#HVO*rQdO'#D_O+VQdO'#DfO+gQdO'#DjO+zOWO'#DwO,VOWO'#DxO.[QtO'#GwOOQS'#Gw'#GwO'vQdO'#GvO0ZQtO'#GvOOQS'#Ed'#EdO0rQdO'#EeOOQS'#Gu'#GuO0|QdO'#GtOOQV'#Gt'#GtO1XQdO'#F[OOQS'#G`'#G`O1^QdO'#FZOOQV'#IT'#ITOOQV'#Gs'#GsOOQV'#Fs'#FsQ`QeOOO'vQdO'#CqO1lQdO'#C}O1sQdO'#DRO2RQdO'#H[O2cQtO'#EXO'vQdO'#EYOOQS'#E['#E[OOQS'#E^'#E^OOQS'#E`'#E`O2wQdO'#EbO3_QdO'#EfO3rQdO'#EhO3zQtO'#EhO1XQdO'#EkO0rQdO'#EnO1XQdO'#EpO0rQdO'#EvO0rQdO'#EyO4VQdO'#E{O4^QdO'#FQO4iQdO'#E|O4nQdO'#FQO1XQdO'#FSO1XQdO'#FXO6nQdO'#F^P6uOdO'#GrPOOO)CBf)CBfOOQS'#Ce'#CeOOQS'#Cf'#CfOOQS'#Cg'#CgOOQS'#Ch'#ChOOQS'#Ci'#CiOOQS'#Cj'#CjOOQS'#Cl'#ClO'vQdO,59OO'vQdO,59OO'vQdO,59OO'vQdO,59OO'vQdO,59OO'vQdO,59OO7TQdO'#DoOOQS,5:Y,5:YO7hQdO'#DrOOQS,5:],5:]O7uQ!fO,5:]O7zQtO,59YO1lQdO,59bO1lQdO,59bO1lQdO,59bO:jQdO,59bO:oQdO,59bO:vQdO,59jO:}QdO'#HVO<fQdO'#HUOOQS'#HU'#HUOOQS'#D['#D[O<pQdO,59aO'vQdO,59aO=OQdO,59aOOQS,59y,59yO=TQdO,5:RO'vQdO,5:ROOQS,5:Q,5:QO=cQdO,5:QO=hQdO,5:XO'vQdO,5:XO'vQdO,5:VOOQS,5:U,5:UO=yQdO,5:UO>OQdO,5:WOOOW'#F{'#F{O>TOWO,5:cOOQS,5:c,5:cO>`QdO'#HxOOOW'#Dy'#DyOOOW'#F|'#F|O>pOWO,5:dOOQS,5:d,5:dOOQS'#GP'#GPO?OQtO,5:kOApQtO,5=bOBZQ#xO,5=bOBzQtO,5=bOOQS,5;P,5;POCcQeO'#GYODuQdO,5;`OOQV,5=`,5=`OEQQtO'#IQOEoQdO,5;vOOQS-E:^-E:^OOQV,5;u,5;uO4dQdO'#FSOOQV-E9q-E9qOEwQtO,59]OHOQtO,59iOHiQdO'#HXOHtQdO'#HXO1XQdO'#HXOIPQdO'#DTOIXQdO,59mOI^QdO'#H]O'vQdO'#H]O0rQdO,5=vOOQS,5=v,5=vO0rQdO'#ETOOQS'#EU'#EUOI{QdO'#GROJ]QdO,58|OJ]QdO,58|O*xQdO,5:qOJkQtO'#H_OOQS,5:t,5:tOOQS,5:|,5:|OKOQdO,5;QOKaQdO'#IPO1XQdO'#IOOOQS,5;S,5;SOOQS'#GV'#GVOKuQtO,5;SOLTQdO,5;SOLYQdO'#IROOQS,5;V,5;VOLhQdO'#H}OOQS,5;Y,5;YOLyQdO,5;[O4iQdO,5;bO4iQdO,5;eOMRQtO'#IUO'vQdO'#IUOM]QdO,5;gO4VQdO,5;gO4nQdO,5;lO1XQdO,5;nOMbQeO'#EwONnQgO,5;hO*rQdO'#D_O!$oQdO'#IWO!$}QdO'#IVO4iQdO,5;lO!%YQdO,5;nO!%bQdO,5;sO!%mQtO,5;xO'vQdO,5;xPOOO,5=^,5=^P!%tOSO,5=^P!%|OdO,5=^O!(tQtO1G.jO!({QtO1G.jO!+lQtO1G.jO!+vQtO1G.jO!.aQtO1G.jO!.tQtO1G.jO!/XQdO'#HeO!/gQtO'#GwO0rQdO'#HeO!/qQdO'#HdOOQS,5:Z,5:ZO!/yQdO,5:ZO!0OQdO'#DsO!0cQdO'#HfO!0nQdO'#HfO!0vQdO,5:^OOQS'#Du'#DuOOQS1G/w1G/wOOQS1G.|1G.|O!1vQtO1G.|O!1}QtO1G.|O1lQdO1G.|O!2jQdO1G/UOOQS'#DZ'#DZO0rQdO,59tOOQS1G.{1G.{O!2qQdO1G/eO!3RQdO1G/eO!3ZQdO1G/fO'vQdO'#H^O!3`QdO'#H^O!3eQtO1G.{O!3uQdO,59iO!4{QdO,5=|O!5]QdO,5=|O!5eQdO1G/mO!5jQtO1G/mOOQS1G/l1G/lO!5zQdO,5=wO!6qQdO,5=wO0rQdO1G/qO!7`QdO1G/sO!7eQtO1G/sO!7uQtO1G/qOOQS1G/p1G/pOOQS1G/r1G/rOOOW-E9y-E9yOOQS1G/}1G/}O!8VQdO'#HyO0rQdO'#HyO!8hQdO,5>dOOOW-E9z-E9zOOQS1G0O1G0OOOQS-E9}-E9}O!8vQ#xO1G2|O!9gQtO1G2|O'vQdO,5<lOOQS,5<l,5<lOOQS-E:O-E:OOOQS,5<t,5<tOOQS-E:W-E:WOOQV1G0z1G0zO1XQdO'#GTO!:OQtO,5>lOOQS1G1b1G1bO!:mQdO1G1bOOQS'#DV'#DVO0rQdO,5=sOOQS,5=s,5=sO!:rQdO'#FtO!:}QdO,59oO!;VQdO1G/XO!;aQtO,5=wOOQS1G3b1G3bOOQS,5:o,5:oO!<QQdO'#GvOOQS,5<m,5<mOOQS-E:P-E:PO!<cQdO1G.hOOQS1G0]1G0]O!<qQdO,5=yO!=RQdO,5=yO0rQdO1G0lO0rQdO1G0lO!=dQdO,5>kO!=uQdO,5>kO1XQdO,5>kO!>WQdO,5>jOOQS-E:T-E:TO!>]QdO1G0nO!>hQdO1G0nO!>mQdO,5>mO!>{QdO,5>mO!?ZQdO,5>iO!?qQdO,5>iO!@SQdO'#ErO0rQdO1G0vO!@_QdO1G0vO!@dQgO1G0|O!DbQgO1G1PO!H]QdO,5>pO!HgQdO,5>pO!HoQtO,5>pO0rQdO1G1RO!HyQdO1G1RO4iQdO1G1WO!%YQdO1G1YOOQV,5;c,5;cO!IOQfO,5;cO!ITQgO1G1SO!MUQdO'#G]O4iQdO1G1SO4iQdO1G1SO!MfQdO'#HUO!MsQdO,5>sO1XQdO,5>rO!MxQdO,5>qO!NYQdO,5>qOOQV1G1W1G1WO!NeQdO'#FUO!NvQ!fO1G1YO# OQdO1G1YOOQV1G1_1G1_O4iQdO1G1_O# TQdO1G1_O# ]QdO'#F`OOQV1G1d1G1dO!%mQtO1G1dPOOO1G2x1G2xP# bOSO1G2xOOQS,5>P,5>POOQS'#Dp'#DpO0rQdO,5>PO# jQdO,5>OO# }QdO,5>OOOQS1G/u1G/uO#!VQdO,5:_O#!gQdO,5:_O#!rQdO,5:_O##VQdO,5>QO##gQdO,5>QOOQS1G/x1G/xOOQS7+$h7+$hO!;VQdO7+$pO#%VQdO1G.|O#%^QdO1G.|OOQS1G/`1G/`OOQS,5<b,5<bO'vQdO,5<bOOQS7+%P7+%PO#%eQdO7+%POOQS-E9t-E9tOOQS7+%Q7+%QO#%uQdO,5=xO'vQdO,5=xOOQS7+$g7+$gO#%zQdO7+%PO#&SQdO7+%QO#&XQdO1G3hOOQS7+%X7+%XO#&iQdO1G3hO#&qQdO7+%XOOQS,5<a,5<aO'vQdO,5<aO#&vQdO1G3cOOQS-E9s-E9sO#'mQdO7+%]OOQS7+%_7+%_O#'{QdO1G3cO#(jQdO7+%_O#(oQdO1G3iO#)PQdO1G3iO#)XQdO7+%]O#)^QdO,5>eO#)wQdO,5>eO#)wQdO,5>eOOQS'#Dz'#DzO#*YO&jO'#D|O#*eO`O'#HzOOOW1G4O1G4OO#*jQdO1G4OO#*rQdO1G4OO#*}Q#xO7+(hO#+nQtO1G2WP#,XQdO'#GQOOQS,5<o,5<oOOQS-E:R-E:ROOQS7+&|7+&|OOQS1G3_1G3_OOQS,5<`,5<`OOQS-E9r-E9rOOQS7+$s7+$sO#,fQdO,5=bO#-PQdO,5=bO#-bQtO,5<cO#-uQdO1G3eOOQS-E9u-E9uOOQS7+&W7+&WO#.VQdO7+&WO#.eQdO,5<pO#.yQdO1G4VOOQS-E:S-E:SO#/[QdO1G4VOOQS1G4U1G4UOOQS7+&Y7+&YO#/mQdO7+&YOOQS,5<r,5<rO#/xQdO1G4XOOQS-E:U-E:UOOQS,5<n,5<nO#0WQdO1G4TOOQS-E:Q-E:QO1XQdO'#EsO#0nQdO'#EsO#0yQdO'#ISO#1RQdO,5;^OOQS7+&b7+&bO0rQdO7+&bO#1WQgO7+&hO!MXQdO'#GZO4iQdO7+&hO4iQdO7+&kO#5UQtO,5<vO'vQdO,5<vO#5`QdO1G4[OOQS-E:Y-E:YO#5jQdO1G4[O4iQdO7+&mO0rQdO7+&mOOQV7+&r7+&rO!NvQ!fO7+&tO# OQdO7+&tO`QeO1G0}OOQV-E:Z-E:ZO4iQdO7+&nO4iQdO7+&nOOQV,5<w,5<wO#5rQdO,5<wO!MXQdO,5<wOOQV7+&n7+&nO#5}QgO7+&nOOQS1G4_1G4_OOQS1G4^1G4^OOQS,5<x,5<xO#9xQdO1G4]OOQS-E:[-E:[O#:YQdO'#IZO#:hQdO'#IZO1XQdO'#IZOOQS'#IZ'#IZO#:sQdO'#IYOOQS,5;p,5;pO#:{QdO,5;pO0rQdO'#FWOOQV7+&t7+&tO4iQdO7+&tOOQV7+&y7+&yO4iQdO7+&yO#;QQfO,5;zOOQV7+'O7+'OPOOO7+(d7+(dO#;VQdO1G3kOOQS,5<e,5<eO#;eQdO1G3jOOQS-E9w-E9wOOQS1G/y1G/yO#;xQdO1G/yO#<YQdO1G/yO#<eQdO,5<fOOQS,5<f,5<fO#<pQdO1G3lOOQS-E9x-E9xOOQS<<H[<<H[O#=QQtO1G1|OOQS<<Hk<<HkP#=_QdO'#FvO:vQdO1G3dO#=lQdO1G3dO#=qQdO<<HkOOQS<<Hl<<HlO#>RQdO7+)SOOQS<<Hs<<HsO#>cQtO1G1{P#?SQdO'#FuO#?aQdO7+)TO#?qQdO7+)TO#?yQdO<<HwO#@OQdO7+(}OOQS<<Hy<<HyO#@uQdO,5<dO'vQdO,5<dOOQS-E9v-E9vOOQS<<Hw<<HwOOQS,5<i,5<iO0rQdO,5<iO#@zQdO1G4POOQS-E9{-E9{O#AeQdO1G4PO>`QdO'#H|OOOO'#D}'#D}OOOO'#GO'#GOO#AvO&jO,5:hOOOW,5>f,5>fOOOW7+)j7+)jO#BRQdO7+)jO#BZQdO1G2|O#BtQdO1G2|P'vQdO'#FwO0rQdO<<IrO1XQdO1G2[P1XQdO'#GUO#CVQdO7+)qO#ChQdO7+)qOOQS<<It<<ItP1XQdO'#GWP0rQdO'#GSOOQS,5;_,5;_O#CyQdO,5>nO#DXQdO,5>nOOQS1G0x1G0xOOQS<<I|<<I|OOQV-E:X-E:XO4iQdO<<JSOOQV,5<u,5<uO4iQdO,5<uOOQV<<JS<<JSOOQV<<JV<<JVO#DaQtO1G2bP#DkQdO'#G[O#DrQdO7+)vO#D|QgO<<JXO4iQdO<<JXOOQV<<J`<<J`O4iQdO<<J`O!NvQ!fO<<J`O#HwQgO7+&iOOQV<<JY<<JYO#IRQgO<<JYOOQV1G2c1G2cO1XQdO1G2cO#L|QdO1G2cO4iQdO<<JYP0rQdO'#G^OOQS'#FV'#FVO0rQdO,5>uO#MXQdO,5>uO#MdQdO,5>uO#MoQdO,5>tO#NQQdO,5>tOOQS1G1[1G1[OOQS,5;r,5;rOOQV<<Je<<JeO#NYQdO1G1fOOQS7+)V7+)VP#N_QdO'#FyOOQS7+%e7+%eO#NoQdO7+%eP7hQdO'#FzO$ PQdO7+)OO:vQdO7+)OOOQSAN>VAN>VO$ jQdO<<LoOOQSAN>cAN>cO0rQdO1G2OO$ zQtO1G2OP$!UQdO'#FxOOQS1G2T1G2TP$!cQdO'#F}O$!pQdO7+)kO$#ZQdO,5>hOOOO-E9|-E9|OOOW<<MU<<MUO$#iQdO7+(hOOQSAN?^AN?^OOQS7+'v7+'vO$$SQdO<<M]OOQS,5<s,5<sO$$eQdO1G4YOOQS-E:V-E:VOOQVAN?nAN?nOOQV1G2a1G2aO4iQdOAN?sO$$sQgOAN?sOOQVAN?zAN?zO4iQdOAN?zOOQV<<JT<<JTO4iQdOAN?tO4iQdO7+'}OOQV7+'}7+'}O1XQdO7+'}OOQVAN?tAN?tOOQS1G4a1G4aO0rQdO1G4aOOQS,5<y,5<yO$(nQdO1G4`OOQS-E:]-E:]OOQU'#Ga'#GaO$)PQfO7+'QO$)[QdO'#FaOOQS<<IP<<IPO$*cQdO'#H`OOQS<<Lj<<LjO$*mQdO<<LjOOQS7+'j7+'jOOQS'#EO'#EOOOOO1G4S1G4SO$+WQdO1G4SO$+`QdO1G4SP!@SQdO'#GXOOQVG25_G25_O4iQdOG25_OOQVG25fG25fOOQVG25`G25`OOQV<<Ki<<KiO4iQdO<<KiOOQS7+){7+){P$+kQdO'#G_OOQU-E:_-E:_OOQV<<Jl<<JlO$,_QtO'#FcOOQS'#Fe'#FeO$,oQdO'#FdO$-aQdO'#FdOOQS'#Fd'#FdO$-fQdO'#I]O$)[QdO'#FkO$)[QdO'#FkO$-}QdO'#FlO$)[QdO'#FmO$.UQdO'#I^OOQS'#I^'#I^O$.sQdO,5;{O$.{QdO'#HaOOQS'#Ha'#HaO1sQdO'#DcO$/fQdO,5=zOOQSANBUANBUOOOO7+)n7+)nO$/}QdO7+)nOOQVLD*yLD*yOOQVANATANATO7uQ!fO'#GcO$0VQtO,5<UO$)[QdO'#FoOOQS,5<Y,5<YOOQS'#Ff'#FfO$0wQdO,5<OO$0|QdO,5<OOOQS'#Fi'#FiO$)[QdO'#GbO$1nQdO,5<SO$2YQdO,5>wO$2jQdO,5>wO1XQdO,5<RO$2{QdO,5<VO$3QQdO,5<VO$)[QdO'#I_O$3VQdO'#I_O$3[QdO,5<WOOQS,5<X,5<XO0rQdO'#FrOOQU1G1g1G1gO4iQdO1G1gO$3aQdO,59}OOQS1G3f1G3fOOOO<<MY<<MYOOQS,5<},5<}OOQS-E:a-E:aO$3fQtO'#FcO$3mQdO'#I`O$3{QdO'#I`O$4TQdO,5<ZOOQS1G1j1G1jO$4YQdO1G1jO$4_QdO,5<|OOQS-E:`-E:`O$4yQdO,5=QO$5bQdO1G4cOOQS-E:d-E:dOOQS1G1m1G1mOOQS1G1q1G1qO$5rQdO,5>yO$)[QdO,5>yOOQS1G1r1G1rOOQS,5<^,5<^OOQU7+'R7+'RO$*cQdO1G/iO$)[QdO,5<[O$6QQdO,5>zO$6XQdO,5>zOOQS1G1u1G1uOOQS7+'U7+'UP$)[QdO'#GfO$6aQdO1G4eO$6kQdO1G4eO$6sQdO1G4eOOQS7+%T7+%TO$7RQdO1G1vO$7aQtO'#FcO$7hQdO,5=POOQS,5=P,5=PO$7vQdO1G4fOOQS-E:c-E:cO$)[QdO,5=OO$7}QdO,5=OO$8SQdO7+*POOQS-E:b-E:bO$8^QdO7+*PO$)[QdO,5<]P$)[QdO'#GeO$8fQdO1G2jO$)[QdO1G2jP$8tQdO'#GdO$8{QdO<<MkO$9VQdO1G1wO$9eQdO7+(UO:vQdO'#C}O:vQdO,59bO:vQdO,59bO:vQdO,59bO$9sQtO,5=bO:vQdO1G.|O0rQdO1G/XO0rQdO7+$pP$:WQdO'#GQO'vQdO'#GvO$:eQdO,59bO$:jQdO,59bO$:qQdO,59mO$:vQdO1G/UO1sQdO'#DRO:vQdO,59j",stateData:"$;a~O%eOS%`OSSOS%_PQ~OPdOVaOfoOhYOopOs!POvqO!PrO!Q{O!T!SO!U!RO!XZO!][O!j`O!t`O!u`O!v`O!}tO#PuO#RvO#TwO#VxO#ZyO#]zO#`|O#a|O#c}O#e!OO#n!QO#q!TO#u!UO#w!VO#|!WO$PhO$R!XO%qRO%rRO%vSO%wWO&[]O&]]O&^]O&_]O&`]O&a]O&b]O&c]O&d^O&e^O&f^O&g^O&h^O&i^O&j^O&k^O~O%_!YO~OV!aO_!aOa!bOh!iO!X!kO!h!mO%l![O%m!]O%n!^O%o!_O%p!_O%q!`O%r!`O%s!aO%t!aO%u!aO~Ok%zXl%zXm%zXn%zXo%zXp%zXs%zXz%zX{%zX!z%zX#i%zX%^%zX%a%zX%|%zXg%zX!T%zX!U%zX%}%zX!W%zX![%zX!Q%zX#^%zXt%zX!o%zX~P%SOfoOhYO!XZO!][O!j`O!t`O!u`O!v`O%qRO%rRO%vSO%wWO&[]O&]]O&^]O&_]O&`]O&a]O&b]O&c]O&d^O&e^O&f^O&g^O&h^O&i^O&j^O&k^O~Oz%yX{%yX#i%yX%^%yX%a%yX%|%yX~Ok!pOl!qOm!oOn!oOo!rOp!sOs!tO!z%yX~P)pOV!zOg!|Oo0ROv0aO!PrO~P'vOV#OOo0ROv0aO!W#PO~P'vOV#SOa#TOo0ROv0aO![#UO~P'vOQ#XO%b#XO%c#ZO~OQ#^OR#[O%b#^O%c#`O~OV%kX_%kXa%kXh%kXk%kXl%kXm%kXn%kXo%kXp%kXs%kXz%kX!X%kX!h%kX%l%kX%m%kX%n%kX%o%kX%p%kX%q%kX%r%kX%s%kX%t%kX%u%kXg%kX!T%kX!U%kX~O&[]O&]]O&^]O&_]O&`]O&a]O&b]O&c]O&d^O&e^O&f^O&g^O&h^O&i^O&j^O&k^O{%kX!z%kX#i%kX%^%kX%a%kX%|%kX%}%kX!W%kX![%kX!Q%kX#^%kXt%kX!o%kX~P,eOz#dO{%jX!z%jX#i%jX%^%jX%a%jX%|%jX~Oo0ROv0aO~P'vO#i#gO%^#iO%a#iO~O%wWO~O!T#nO#w!VO#|!WO$PhO~OopO~P'vOV#sOa#tO%wWO{wP~OV#xOo0ROv0aO!Q#yO~P'vO{#{O!z$QO%|#|O#i!{X%^!{X%a!{X~OV#xOo0ROv0aO#i#UX%^#UX%a#UX~P'vOo0ROv0aO#i#YX%^#YX%a#YX~P'vOh$WO%wWO~O!h$YO!t$YO%wWO~OV$eO~P'vO!U$gO#u$hO#w$iO~O{$jO~OfoOh$lOo0ROv0aO!XZO!][O!j`O!t`O!u`O!v`O%qRO%rRO%vSO%wWO&[]O&]]O&^]O&_]O&`]O&a]O&b]O&c]O&d^O&e^O&f^O&g^O&h^O&i^O&j^O&k^O~OV$sO~P'vOS$uO%^$tO%a$tO%e$vO~OV%POa%POg%ROo0ROv0aO~P'vOo0ROv0aO{%TO~P'vO&Z%XO~Oa!bOh!iO!X!kO!h!mOVba_bakbalbambanbaobapbasbazba{ba!zba#iba%^ba%aba%lba%mba%nba%oba%pba%qba%rba%sba%tba%uba%|bagba!Tba!Uba%}ba!Wba![ba!Qba#^batba!oba~On%^O~Oo%^O~P'vOo0RO~P'vOk0TOl0UOm0SOn0SOo0]Op0^Os0bOg%yX!T%yX!U%yX%}%yX!W%yX![%yX!Q%yX#^%yX!o%yX~P)pO%}%`Og%xXz%xX!T%xX!U%xX~O!W%xX{%xX~P<TOg%bOz%cO!T%gO!U%fO~Og%bO~Oz%jO!T%gO!U%fO!W&UX~O!W%nO~Oz%oO{%qO!T%gO!U%fO![&PX~O![%uO~O![%vO~OQ#XO%b#XO%c%xO~OV%zOo0ROv0aO!PrO~P'vOQ#^OR#[O%b#^O%c%}O~OV!sa_!saa!sah!sak!sal!sam!san!sao!sap!sas!saz!sa{!sa!X!sa!h!sa!z!sa#i!sa%^!sa%a!sa%l!sa%m!sa%n!sa%o!sa%p!sa%q!sa%r!sa%s!sa%t!sa%u!sa%|!sag!sa!T!sa!U!sa%}!sa!W!sa![!sa!Q!sa#^!sat!sa!o!sa~P#yOz&PO{%ja!z%ja#i%ja%^%ja%a%ja%|%ja~P%SOV&ROopOvqO{%ja!z%ja#i%ja%^%ja%a%ja%|%ja~P'vOz&PO{%ja!z%ja#i%ja%^%ja%a%ja%|%ja~OPdOVaOopOvqO!PrO!Q{O!}tO#PuO#RvO#TwO#VxO#ZyO#]zO#`|O#a|O#c}O#e!OO#i$|X%^$|X%a$|X~P'vO#i#gO%^&WO%a&WO~O!h&XOh&tX%^&tXz&tX#^&tX#i&tX%a&tX#]&tXg&tX~Oh!iO%^&ZO~Okealeameaneaoeapeaseazea{ea!zea#iea%^ea%aea%|eagea!Tea!Uea%}ea!Wea![ea!Qea#^eatea!oea~P%SOsqazqa{qa#iqa%^qa%aqa%|qa~Ok!pOl!qOm!oOn!oOo!rOp!sO!zqa~PGgO%|&]Oz%{X{%{X~O%wWOz%{X{%{X~Oz&`O{wX~O{&bO~Oz%oO#i&PX%^&PX%a&PXg&PX{&PX![&PX!o&PX%|&PX~OV0[Oo0ROv0aO!PrO~P'vO%|#|O#iUa%^Ua%aUa~Oz&kO#i&RX%^&RX%a&RXn&RX~P%SOz&nO!Q&mO#i#Ya%^#Ya%a#Ya~Oz&oO#^&qO#i&sX%^&sX%a&sXg&sX~O!h$YO!t$YO#]&tO%wWO~O#]&tO~Oz&vO#i&uX%^&uX%a&uX~Oz&xO#i&qX%^&qX%a&qX{&qX~O!X&zO%|&{O~Oz'POn&xX~P%SOn'SO~OPdOVaOopOvqO!PrO!Q{O!}tO#PuO#RvO#TwO#VxO#ZyO#]zO#`|O#a|O#c}O#e!OO%^'XO~P'vOt']O#r'ZO#s'[OP#paV#paf#pah#pao#pas#pav#pa!P#pa!Q#pa!T#pa!U#pa!X#pa!]#pa!j#pa!t#pa!u#pa!v#pa!}#pa#P#pa#R#pa#T#pa#V#pa#Z#pa#]#pa#`#pa#a#pa#c#pa#e#pa#n#pa#q#pa#u#pa#w#pa#|#pa$P#pa$R#pa%Z#pa%q#pa%r#pa%v#pa%w#pa&[#pa&]#pa&^#pa&_#pa&`#pa&a#pa&b#pa&c#pa&d#pa&e#pa&f#pa&g#pa&h#pa&i#pa&j#pa&k#pa%]#pa%a#pa~O#^'`Oz&zX{&zXg&zX~Oz'aO{&yXg&yX~Oh'dO!X&zO~Oh!iO{$jO!X&zO~O{'jO~P%SO%^'mO%a'mO~OS'nO%^'mO%a'mO~OV!aO_!aOa!bOh!iO!X!kO!h!mO%n!^O%o!_O%p!_O%q!`O%r!`O%s!aO%t!aO%u!aOkWilWimWinWioWipWisWizWi{Wi!zWi#iWi%^Wi%aWi%lWi%|WigWi!TWi!UWi%}Wi!WWi![Wi!QWi#^WitWi!oWi~O%m!]O~P!&XO%mWi~P!&XOV!aO_!aOa!bOh!iO!X!kO!h!mO%q!`O%r!`O%s!aO%t!aO%u!aOkWilWimWinWioWipWisWizWi{Wi!zWi#iWi%^Wi%aWi%lWi%mWi%nWi%|WigWi!TWi!UWi%}Wi!WWi![Wi!QWi#^WitWi!oWi~O%o!_O%p!_O~P!)SO%oWi%pWi~P!)SOa!bOh!iO!X!kO!h!mOkWilWimWinWioWipWisWizWi{Wi!zWi#iWi%^Wi%aWi%lWi%mWi%nWi%oWi%pWi%qWi%rWi%|WigWi!TWi!UWi%}Wi!WWi![Wi!QWi#^WitWi!oWi~OV!aO_!aO%s!aO%t!aO%u!aO~P!,QOVWi_Wi%sWi%tWi%uWi~P!,QO!T%gO!U%fOg&XXz&XX~O%|'pO%}'pO~P,eOz'rOg&WX~Og'tO~Oo0ROv0aO{'uOz!gX!W!gX~P'vOz'xO{'wO!W&YX~Oz'xO!W&YX~O!W'zO~Om!oOn!oOo!rOp!sOkjisjizji{ji!zji#iji%^ji%aji%|ji~Ol!qO~P!0{Olji~P!0{Ok0TOl0UOm0SOn0SOo0]Op0^O~Ot'|O~P!2UOV(ROg(SOo0ROv0aO~P'vOg(SOz(TO~Og(VO~O!U(XO~Og(YOz(TO!T%gO!U%fO~P%SOk0TOl0UOm0SOn0SOo0]Op0^Ogqa!Tqa!Uqa%}qa!Wqa![qa!Qqa#^qatqa!oqa~PGgOV(ROo0ROv0aO!W&Ua~P'vOz(]O!W&Ua~O!W(^O~Oz(]O!T%gO!U%fO!W&Ua~P%SOV(bOo0ROv0aO![&Pa#i&Pa%^&Pa%a&Pag&Pa{&Pa!o&Pa%|&Pa~P'vOz(cO![&Pa#i&Pa%^&Pa%a&Pag&Pa{&Pa!o&Pa%|&Pa~O![(fO~Oz(cO!T%gO!U%fO![&Pa~P%SOz(iO!T%gO!U%fO![&Va~P%SOz(lO{&mX![&mX!o&mX%|&mX~O{(pO![(rO!o(sO%|(oO~OV&ROopOvqO{%ji!z%ji#i%ji%^%ji%a%ji%|%ji~P'vOz(uO{%ji!z%ji#i%ji%^%ji%a%ji%|%ji~O!h&XOh&ta%^&taz&ta#^&ta#i&ta%a&ta#]&tag&ta~O%^(zO~OV#sOa#tO%wWO~Oz&`O{wa~OopOvqO~P'vOz(cO#i&Pa%^&Pa%a&Pag&Pa{&Pa![&Pa!o&Pa%|&Pa~P%SOz)PO#i%jX%^%jX%a%jX%|%jX~O%|#|O#iUi%^Ui%aUi~O#i&Ra%^&Ra%a&Ran&Ra~P'vOz)SO#i&Ra%^&Ra%a&Ran&Ra~O%wWO#i&sa%^&sa%a&sag&sa~Oz)XO#i&sa%^&sa%a&sag&sa~Og)[O~OV)]Oh$WO%wWO~O#])^O~O%wWO#i&ua%^&ua%a&ua~Oz)`O#i&ua%^&ua%a&ua~Oo0ROv0aO#i&qa%^&qa%a&qa{&qa~P'vOz)cO#i&qa%^&qa%a&qa{&qa~OV)eOa)eO%wWO~O%|)jO~Ot)mO#l)lOP#jiV#jif#jih#jio#jis#jiv#ji!P#ji!Q#ji!T#ji!U#ji!X#ji!]#ji!j#ji!t#ji!u#ji!v#ji!}#ji#P#ji#R#ji#T#ji#V#ji#Z#ji#]#ji#`#ji#a#ji#c#ji#e#ji#n#ji#q#ji#u#ji#w#ji#|#ji$P#ji$R#ji%Z#ji%q#ji%r#ji%v#ji%w#ji&[#ji&]#ji&^#ji&_#ji&`#ji&a#ji&b#ji&c#ji&d#ji&e#ji&f#ji&g#ji&h#ji&i#ji&j#ji&k#ji%]#ji%a#ji~Ot)nOP#miV#mif#mih#mio#mis#miv#mi!P#mi!Q#mi!T#mi!U#mi!X#mi!]#mi!j#mi!t#mi!u#mi!v#mi!}#mi#P#mi#R#mi#T#mi#V#mi#Z#mi#]#mi#`#mi#a#mi#c#mi#e#mi#n#mi#q#mi#u#mi#w#mi#|#mi$P#mi$R#mi%Z#mi%q#mi%r#mi%v#mi%w#mi&[#mi&]#mi&^#mi&_#mi&`#mi&a#mi&b#mi&c#mi&d#mi&e#mi&f#mi&g#mi&h#mi&i#mi&j#mi&k#mi%]#mi%a#mi~OV)pOn&xa~P'vOz)qOn&xa~Oz)qOn&xa~P%SOn)uO~O%[)yO~Ot)|O#r'ZO#s){OP#piV#pif#pih#pio#pis#piv#pi!P#pi!Q#pi!T#pi!U#pi!X#pi!]#pi!j#pi!t#pi!u#pi!v#pi!}#pi#P#pi#R#pi#T#pi#V#pi#Z#pi#]#pi#`#pi#a#pi#c#pi#e#pi#n#pi#q#pi#u#pi#w#pi#|#pi$P#pi$R#pi%Z#pi%q#pi%r#pi%v#pi%w#pi&[#pi&]#pi&^#pi&_#pi&`#pi&a#pi&b#pi&c#pi&d#pi&e#pi&f#pi&g#pi&h#pi&i#pi&j#pi&k#pi%]#pi%a#pi~OV*POo0ROv0aO{$jO~P'vO#^'`Og&zXz&zX~P<TOg*SO~Oo0ROv0aO{&yag&ya~P'vOz*VO{&yag&ya~OV*YOa*ZOg*^O%s*[O%wWO~O{$jO'O*`O~Oh'dO~Oh!iO{$jO~O%^*eO~O%^*gO%a*gO~OV%POa%POo0ROv0aOg&Wa~P'vOz*jOg&Wa~Oo0ROv0aOz!ga!W!ga~P'vO{*mOz!ga!W!ga~Oo0ROv0aO{*mOz!ga!W!ga~P'vOo0ROv0aO{%TO!W&Ya~P'vOz*qO!W&Ya~Om0SOn0SOo0]Op0^Ogjikjisjizji!Tji!Uji%}ji!Wji{ji![ji#iji%^ji%aji!Qji#^jitji!oji%|ji~Ol0UO~P##oOlji~P##oOV(ROg*uOo0ROv0aO~P'vOn*wO~Og*uOz*yO~Og*zO~OV(ROo0ROv0aO!W&Ui~P'vOz*{O!W&Ui~O!W*|O~OV(bOo0ROv0aO![&Pi#i&Pi%^&Pi%a&Pig&Pi{&Pi!o&Pi%|&Pi~P'vOz+PO!T%gO!U%fO![&Vi~Oz+SO![&Pi#i&Pi%^&Pi%a&Pig&Pi{&Pi!o&Pi%|&Pi~O![+TO~Oa+VOo0ROv0aO![&Vi~P'vOz+PO![&Vi~O![+XO~OV+ZOo0ROv0aO{&ma![&ma!o&ma%|&ma~P'vOz+[O{&ma![&ma!o&ma%|&ma~O!]+_O&o+aO![!pX~O![+cO~O{(pO![+dO~O{(pO![+dO!o+eO~OV&ROopOvqO{%jq!z%jq#i%jq%^%jq%a%jq%|%jq~P'vOz$ti{$ti!z$ti#i$ti%^$ti%a$ti%|$ti~P%SOV&ROopOvqO~P'vOV&ROo0ROv0aO#i%ja%^%ja%a%ja%|%ja~P'vOz+fO#i%ja%^%ja%a%ja%|%ja~Oz$ka#i$ka%^$ka%a$kan$ka~P%SO#i&Ri%^&Ri%a&Rin&Ri~P'vOz+iO#i#Yq%^#Yq%a#Yq~O#^+jOz$xa#i$xa%^$xa%a$xag$xa~O%wWO#i&si%^&si%a&sig&si~Oz+lO#i&si%^&si%a&sig&si~OV+nOh$WO%wWO~O%wWO#i&ui%^&ui%a&ui~Oo0ROv0aO#i&qi%^&qi%a&qi{&qi~P'vO{#{Oz#gX!W#gX~Oz+rO!W&vX~O!W+tO~Ot+wO#l)lOP#jqV#jqf#jqh#jqo#jqs#jqv#jq!P#jq!Q#jq!T#jq!U#jq!X#jq!]#jq!j#jq!t#jq!u#jq!v#jq!}#jq#P#jq#R#jq#T#jq#V#jq#Z#jq#]#jq#`#jq#a#jq#c#jq#e#jq#n#jq#q#jq#u#jq#w#jq#|#jq$P#jq$R#jq%Z#jq%q#jq%r#jq%v#jq%w#jq&[#jq&]#jq&^#jq&_#jq&`#jq&a#jq&b#jq&c#jq&d#jq&e#jq&f#jq&g#jq&h#jq&i#jq&j#jq&k#jq%]#jq%a#jq~On%Oaz%Oa~P%SOV)pOn&xi~P'vOz,OOn&xi~Oz,YO{$jO#^,YO~O#s,[OP#pqV#pqf#pqh#pqo#pqs#pqv#pq!P#pq!Q#pq!T#pq!U#pq!X#pq!]#pq!j#pq!t#pq!u#pq!v#pq!}#pq#P#pq#R#pq#T#pq#V#pq#Z#pq#]#pq#`#pq#a#pq#c#pq#e#pq#n#pq#q#pq#u#pq#w#pq#|#pq$P#pq$R#pq%Z#pq%q#pq%r#pq%v#pq%w#pq&[#pq&]#pq&^#pq&_#pq&`#pq&a#pq&b#pq&c#pq&d#pq&e#pq&f#pq&g#pq&h#pq&i#pq&j#pq&k#pq%]#pq%a#pq~Oo0ROv0aO{&yig&yi~P'vO{#{O%|,^Og&}Xz&}X~O%wWOg&}Xz&}X~Oz,bOg&|X~Og,dO~O%[,gO~O!T%gO!U%fOg&Xiz&Xi~OV%POa%POo0ROv0aOg&Wi~P'vOo0ROv0aOz!gi!W!gi~P'vO{,kOz!gi!W!gi~O{'wOz$na!W$na~Oo0ROv0aO{%TO!W&Yi~P'vOg$jiz$ji!W$ji~P%SOV(ROo0ROv0aO~P'vOn,nO~OV(ROg,oOo0ROv0aO~P'vOV(ROo0ROv0aO!W&Uq~P'vOz$ii![$ii#i$ii%^$ii%a$iig$ii{$ii!o$ii%|$ii~P%SOV(bOo0ROv0aO~P'vOa+VOo0ROv0aO![&Vq~P'vOz,pO![&Vq~O![,qO~OV(bOo0ROv0aO![&Pq#i&Pq%^&Pq%a&Pqg&Pq{&Pq!o&Pq%|&Pq~P'vO{,rO~OV+ZOo0ROv0aO{&mi![&mi!o&mi%|&mi~P'vOz,wO{&mi![&mi!o&mi%|&mi~O!]+_O&o+aO![!pa~O{(pO![,zO~OV&ROo0ROv0aO#i%ji%^%ji%a%ji%|%ji~P'vOz,{O#i%ji%^%ji%a%ji%|%ji~O%wWO#i&sq%^&sq%a&sqg&sq~Oz-OO#i&sq%^&sq%a&sqg&sq~OV)eOa)eO%wWO!W&va~Oz-QO!W&va~On%Oiz%Oi~P%SOV)pO~P'vOV)pOn&xq~P'vOt-UOP#oyV#oyf#oyh#oyo#oys#oyv#oy!P#oy!Q#oy!T#oy!U#oy!X#oy!]#oy!j#oy!t#oy!u#oy!v#oy!}#oy#P#oy#R#oy#T#oy#V#oy#Z#oy#]#oy#`#oy#a#oy#c#oy#e#oy#n#oy#q#oy#u#oy#w#oy#|#oy$P#oy$R#oy%Z#oy%q#oy%r#oy%v#oy%w#oy&[#oy&]#oy&^#oy&_#oy&`#oy&a#oy&b#oy&c#oy&d#oy&e#oy&f#oy&g#oy&h#oy&i#oy&j#oy&k#oy%]#oy%a#oy~O%]-YO%a-YO~P`O#s-ZOP#pyV#pyf#pyh#pyo#pys#pyv#py!P#py!Q#py!T#py!U#py!X#py!]#py!j#py!t#py!u#py!v#py!}#py#P#py#R#py#T#py#V#py#Z#py#]#py#`#py#a#py#c#py#e#py#n#py#q#py#u#py#w#py#|#py$P#py$R#py%Z#py%q#py%r#py%v#py%w#py&[#py&]#py&^#py&_#py&`#py&a#py&b#py&c#py&d#py&e#py&f#py&g#py&h#py&i#py&j#py&k#py%]#py%a#py~Oz-^O{$jO#^-^O~O%|,^Og&}az&}a~O{#{Og&}az&}a~OV*YOa*ZO%s*[O%wWOg&|a~Oz-cOg&|a~O$U-gO~OV%POa%POo0ROv0aO~P'vOo0ROv0aOz!gq!W!gq~P'vOs-iO!T%gO!U%fOg&Qq!W&Qq![&Qqz&Qq~P!2UOa+VOo0ROv0aO![&Vy~P'vOz$li![$li~P%SOa+VOo0ROv0aO~P'vOV+ZOo0ROv0aO~P'vOV+ZOo0ROv0aO{&mq![&mq!o&mq%|&mq~P'vO{(pO![-nO!o-oO%|-mO~OV&ROo0ROv0aO#i%jq%^%jq%a%jq%|%jq~P'vO%wWO#i&sy%^&sy%a&syg&sy~OV)eOa)eO%wWO!W&vi~Ot-sOP#o!RV#o!Rf#o!Rh#o!Ro#o!Rs#o!Rv#o!R!P#o!R!Q#o!R!T#o!R!U#o!R!X#o!R!]#o!R!j#o!R!t#o!R!u#o!R!v#o!R!}#o!R#P#o!R#R#o!R#T#o!R#V#o!R#Z#o!R#]#o!R#`#o!R#a#o!R#c#o!R#e#o!R#n#o!R#q#o!R#u#o!R#w#o!R#|#o!R$P#o!R$R#o!R%Z#o!R%q#o!R%r#o!R%v#o!R%w#o!R&[#o!R&]#o!R&^#o!R&_#o!R&`#o!R&a#o!R&b#o!R&c#o!R&d#o!R&e#o!R&f#o!R&g#o!R&h#o!R&i#o!R&j#o!R&k#o!R%]#o!R%a#o!R~OV*YOa*ZO%s*[O%wWOg&|i~O$U-gO%]-{O%a-{O~OV.VOh.TO!X.SO!].UO!j.OO!u.QO!v.QO%r-}O%wWO&[]O&]]O&^]O&_]O&`]O&a]O&b]O&c]O~Oo0ROv.]O~P'vOs-iO!T%gO!U%fOg&Qy!W&Qy![&Qyz&Qy~P!2UO{(pO![.`O~O{(pO![.`O!o.aO~OV*YOa*ZO%s*[O%wWO~Oh.fO!h.dOz$VX#^$VX%l$VXg$VX~Os$VX{$VX!W$VX![$VX~P$+yO%q.hO%r.hOs$WXz$WX{$WX#^$WX%l$WX!W$WXg$WX![$WX~O!j.jO~Oz.nO#^.pO%l.kOs'PX{'PX!W'PXg'PX~Oa.sO~P$)hOh.fOs'QXz'QX{'QX#^'QX%l'QX!W'QXg'QX!['QX~Os.wO{$jO~Og&TXs&TX!T&TX!U&TX!W&TX![&TXz&TX~P!2UOs-iO!T%gO!U%fOg&Sa!W&Sa![&Saz&Sa~O{(pO![.|O~O!h.dOh$^as$^az$^a{$^a#^$^a%l$^a!W$^ag$^a![$^a~O!j/TO~O%q.hO%r.hOs$Waz$Wa{$Wa#^$Wa%l$Wa!W$Wag$Wa![$Wa~O%l.kOs$[az$[a{$[a#^$[a!W$[ag$[a![$[a~Os'Pa{'Pa!W'Pag'Pa~P$)[Oz/YOs'Pa{'Pa!W'Pag'Pa~O!W/]O~Og/]O~O{/_O~O![/`O~O{/cO~O%|/dO~P$+yOz/eO#^.pO%l.kOg'SX~Oz/eOg'SX~Og/gO~O!j/hO~O#^.pOs%Uaz%Ua{%Ua%l%Ua!W%Uag%Ua![%Ua~O#^.pO%l.kOs%Yaz%Ya{%Ya!W%Yag%Ya~Os'Pi{'Pi!W'Pig'Pi~P$)[Oz/jO#^.pO%l.kO!['Ra~Og'Sa~P$)[Oz/rOg'Sa~Oa/tO!['Ri~P$)hOz/vO!['Ri~Oz/vO#^.pO%l.kO!['Ri~O#^.pO%l.kOg$diz$di~O%|/yO~P$+yO#^.pO%l.kOg%Xaz%Xa~Og'Si~P$)[O{/|O~Oa/tO!['Rq~P$)hOz0OO!['Rq~O#^.pO%l.kOz%Wi![%Wi~Oa/tO~P$)hOa/tO!['Ry~P$)hO#^.pO%l.kOg$eiz$ei~O#^.pO%l.kOz%Wq![%Wq~Oz+fO#i%ja%^%ja%a%ja%|%ja~P%SOV&ROo0ROv0aO~P'vOn0WO~Oo0WO~P'vO{0XO~Ot0YO~P!2UO&^&[&k&i&j&h&g&e&f&d&c&a&b&`&_&]%w~",goto:"!:{'TPPPPPP'UP'^*l+T+m,W,r-_P-{P'^.k.k'^PPP'^1yPPPPPP1y4dPP4dP6k6t<oPP<r=[=`PP'^'^PP=pPP'^'^PP'^'^'^'^'^=t>m'^>p?`P?hP?nCkF}GRPGUG`Gd'^PPPGgGs'UP'U'UP'UP'UP'UP'UP'U'U'UP'UPP'UPP'UP'UPGyHVH_PHfHlPHfPHfHfPPPHfPJzPKTK_KeJzPHfKnPHfPKuK{PLPLeMSMmLPLPMsNQLPLPLPLPNfNlNoNtNw! R! X! e! w! }!!X!!_!!f!!l!!r!!|!#S!#Y!#l!#v!#|!$S!$^!$d!$j!$p!$v!$|!%W!%^!%d!%j!%s!%y!&Y!&b!&l!&sPPPPPPPPPPP!&y!&|!'S!']!'g!'rPPPPPPPPPPPP!,Y!-[!1T!4[PP!4d!4t!4}!5v!5m!6P!6V!6Y!6]!6`!6hPPPPPPPPPPPPPPPPP!6k!6o!6uP!7Z!7_!7k!7t!8Q!8h!8k!8n!8t!8z!9T!9_!9e!9hP!9p!9y!:u!:x]eOn#g$j)y,U'i`OTYZ[adnoprtxy}!P!Q!R!U!X!c!d!e!f!g!h!i!k!o!p!q!s!t!z#O#S#T#[#d#g#x#y#{#}$Q$e$g$h$j$l$s%P%T%^%a%c%f%j%o%q%z&P&R&^&b&k&m&n&x&{'P'S'Z'a'q'r'u'w'x'|(R(T(X(](b(c(i(l(u(w)P)S)c)j)l)p)q)u)y*P*V*`*j*m*q*v*w*y*{+O+P+S+V+Z+[+_+f+h+i+p+},O,U,],_,i,k,l,n,p,r,t,v,w,{-a-i.w/c0R0S0T0U0W0X0Y0Z0[0^0b{!cQ#c#p$R$d$r%h%m%s%t&c'R'l(v)R)o*t*}+|,s0V}!dQ#c#p$R$d$r$w%h%m%s%t&c'R'l(v)R)o*t*}+|,s0V!P!eQ#c#p$R$d$r$w$x%h%m%s%t&c'R'l(v)R)o*t*}+|,s0V!R!fQ#c#p$R$d$r$w$x$y%h%m%s%t&c'R'l(v)R)o*t*}+|,s0V!T!gQ#c#p$R$d$r$w$x$y$z%h%m%s%t&c'R'l(v)R)o*t*}+|,s0V!V!hQ#c#p$R$d$r$w$x$y$z${%h%m%s%t&c'R'l(v)R)o*t*}+|,s0V!Z!hQ!n#c#p$R$d$r$w$x$y$z${$|%h%m%s%t&c'R'l(v)R)o*t*}+|,s0V'iTOTYZ[adnoprtxy}!P!Q!R!U!X!c!d!e!f!g!h!i!k!o!p!q!s!t!z#O#S#T#[#d#g#x#y#{#}$Q$e$g$h$j$l$s%P%T%^%a%c%f%j%o%q%z&P&R&^&b&k&m&n&x&{'P'S'Z'a'q'r'u'w'x'|(R(T(X(](b(c(i(l(u(w)P)S)c)j)l)p)q)u)y*P*V*`*j*m*q*v*w*y*{+O+P+S+V+Z+[+_+f+h+i+p+},O,U,],_,i,k,l,n,p,r,t,v,w,{-a-i.w/c0R0S0T0U0W0X0Y0Z0[0^0b&PVOYZ[dnprxy}!P!Q!U!i!k!o!p!q!s!t#[#d#g#y#{#}$Q$h$j$l%P%T%^%a%c%j%o%q%z&P&^&b&m&n&x&{'S'Z'a'q'r'u'w'x'|(T(](c(i(l(u(w)P)c)j)l)u)y*P*V*`*j*m*q*v*w*y*{+O+P+S+Z+[+_+f+i+p,U,],_,i,k,l,n,p,r,t,v,w,{-a-i.w/c0R0S0T0U0W0X0Y0Z0^0b%ZXOYZ[dnrxy}!P!Q!U!i!k#[#d#g#y#{#}$Q$h$j$l%P%T%a%c%j%o%q%z&P&^&b&m&n&x&{'S'Z'a'q'r'u'w'x'|(T(](c(i(l(u(w)P)c)j)l)u)y*P*V*`*j*m*q*v*y*{+O+P+S+Z+[+_+f+i+p,U,],_,i,k,l,p,r,t,v,w,{-a.w0X0Y0ZQ#vqQ.z.]R0_0a'``OTYZ[adnoprtxy}!P!Q!R!U!X!c!d!e!f!g!h!k!o!p!q!s!t!z#O#S#T#[#d#g#x#y#{#}$Q$e$g$h$j$l$s%P%T%^%a%c%f%j%o%q%z&P&R&^&b&k&m&n&x&{'P'S'Z'a'q'u'w'x'|(R(T(X(](b(c(i(l(u(w)P)S)c)j)l)p)q)u)y*P*V*`*m*q*v*w*y*{+O+P+S+V+Z+[+_+f+h+i+p+},O,U,],_,k,l,n,p,r,t,v,w,{-a-i.w/c0R0S0T0U0W0X0Y0Z0[0^0bh#jhz{$W$Z&o&t)X)^+k+l-OW#rq&`.]0aQ$]|Q$a!OQ$p!VQ$q!WW%O!i'r*j,iS&_#s#tQ'V$iQ(x&XQ)Z&qU)_&v)`+oW)f&z+r-Q-qQ*T'`W*X'd,b-c-yQ+q)eS,a*Y*ZQ,}+jQ-[,YQ-w-^l-|-g.S.T.V.l.n.s/Y/_/d/i/t/y/|Q.t.UQ/P.fQ/[.pU/o/e/r/zX/u/j/v/}0OR&^#r}!wYZ!P!Q!k$l%T%c%j'u'w'x(T(])l*m*q*v*y*{,k,lT%a!v'^S!{Y$lQ%{#[Q&g#}Q&j$QR,x+_T.[-i/c!Y!jQ!n#c#p$R$d$r$w$x$y$z${$|%h%m%s%t&c'R'l(v)R)o*t*}+|,s0VQ&[#kQ'h$qR*d'iR'q%O!Z!lQ!n#c#p$R$d$r$w$x$y$z${$|%h%m%s%t&c'R'l(v)R)o*t*}+|,s0VQ%V!kV*p'x*q,lQ%Y!mR.}.d'h_OTYZ[adnoprtxy}!P!Q!R!U!X!c!d!e!f!g!h!i!k!o!p!q!s!t!z#O#S#T#[#d#g#x#y#{#}$Q$e$g$h$j$l$s%P%T%^%a%c%f%j%o%q%z&P&R&^&b&k&m&n&x&{'P'S'Z'a'q'r'u'w'x'|(R(T(X(](b(c(i(l(u(w)P)S)c)j)l)p)q)u)y*P*V*`*j*m*q*v*w*y*{+O+P+S+V+Z+[+_+f+h+i+p+},O,U,],_,i,k,l,n,p,r,t,v,w,{-a-i.w/c0R0S0T0U0W0X0Y0Z0[0^0bS#a_#b!P.Q-g.S.T.U.V.f.l.n.s/Y/_/d/e/i/j/r/t/v/y/z/|/}0O'h_OTYZ[adnoprtxy}!P!Q!R!U!X!c!d!e!f!g!h!i!k!o!p!q!s!t!z#O#S#T#[#d#g#x#y#{#}$Q$e$g$h$j$l$s%P%T%^%a%c%f%j%o%q%z&P&R&^&b&k&m&n&x&{'P'S'Z'a'q'r'u'w'x'|(R(T(X(](b(c(i(l(u(w)P)S)c)j)l)p)q)u)y*P*V*`*j*m*q*v*w*y*{+O+P+S+V+Z+[+_+f+h+i+p+},O,U,],_,i,k,l,n,p,r,t,v,w,{-a-i.w/c0R0S0T0U0W0X0Y0Z0[0^0bT#a_#bT#^^#_R(t%{a(q%{(s(t+e,x-o-p.aT+a(p+bR-p,xQ$PsQ+q)fQ,`*XR-`,aX#}s$O$P&iQ&|$aQ'f$pQ'i$qR)x'VQ)g&zV-P+r-Q-qZgOn$j)y,UXkOn)y,UQ$k!TQ&}$bQ'O$cQ'c$oQ'g$qQ)v'UQ)}'ZQ*Q'[Q*R']Q*a'eS*c'h'iQ+x)lQ+z)mQ+{)nQ,P)tS,R)w*bQ,V){Q,W)|S,X*O*PQ,f*dQ-S+wQ-T+yQ-V,QS-W,S,TQ-],ZQ-_,[Q-r-UQ-t-XQ-u-ZQ-v-[Q.b-sQ.c-wQ.x.YR/b.yWkOn)y,UR#mjQ'e$pS)w'V'fR,T)xQ,_*XR-a,`Q*b'eQ,S)wR-X,TZiOjn)y,UQ'k$rR*f'lT-e,g-fu.X-g.S.T.V.f.l.n.s/Y/_/d/e/i/r/t/y/z/|t.X-g.S.T.V.f.l.n.s/Y/_/d/e/i/r/t/y/z/|Q.t.UX/u/j/v/}0O!P.P-g.S.T.U.V.f.l.n.s/Y/_/d/e/i/j/r/t/v/y/z/|/}0OQ.i.OR/U.jg.l.R.m/Q/X/^/l/n/p/{0P0Qu.W-g.S.T.V.f.l.n.s/Y/_/d/e/i/r/t/y/z/|X.g-|.W/P/oR/R.fV/q/e/r/zR.y.YQnOS#on,UR,U)yQ&a#uR(}&aS%p#R#wS(d%p(gT(g%s&cQ%d!yQ%k!}W(U%d%k(Z(_Q(Z%hR(_%mQ&l$RR)T&lQ(j%tQ+Q(eT+W(j+QQ's%QR*k'sS'y%U%VR*r'yQ#Y]R%w#YQ#_^R%|#_Q(m%yS+](m+^R+^(nQ+b(pR,y+bQ#b_R&O#bQ#ebQ&Q#cW&T#e&Q)Q+gQ)Q&fR+g0VQ$OsS&h$O&iR&i$PQ&y$_R)d&yQ&Y#jR(y&YQ&p$VS)Y&p+mR+m)ZQ$Z{R&s$ZQ&w$]R)a&wQ+s)gR-R+sQ#hfR&V#hQ)k&}R+v)kQ'Q$dS)r'Q)sR)s'RQ'Y$kR)z'YQ'b$nR*W'bQ,c*]R-d,cWjOn)y,UR#ljQ-f,gR-z-fd.m.R/Q/X/^/l/n/p/{0P0QR/W.mU.e-|/P/oR/O.eQ/k/^S/w/k/xR/x/lS/f/Q/RR/s/fQ.o.RR/Z.oR!ZPXmOn)y,UWlOn)y,UR'W$jYfOn$j)y,UR&U#g[sOn#g$j)y,UR&g#}&OQOYZ[dnprxy}!P!Q!U!i!k!o!p!q!s!t#[#d#g#y#{#}$Q$h$j$l%P%T%^%a%c%j%o%q%z&P&^&b&m&n&x&{'S'Z'a'q'r'u'w'x'|(T(](c(i(l(u(w)P)c)j)l)u)y*P*V*`*j*m*q*v*w*y*{+O+P+S+Z+[+_+f+i+p,U,],_,i,k,l,n,p,r,t,v,w,{-a-i.w/c0R0S0T0U0W0X0Y0Z0^0bQ!nTQ#caQ#poU$Rt%f(XS$d!R$gQ$r!XQ$w!cQ$x!dQ$y!eQ$z!fQ${!gQ$|!hQ%h!zQ%m#OQ%s#SQ%t#TQ&c#xQ'R$eQ'l$sQ(v&RU)R&k)S+hW)o'P)q+},OQ*t(RQ*}(bQ+|)pQ,s+VR0V0[S!yY$lQ!}ZQ$b!PQ$c!QQ%U!kQ'v%T^(Q%c%j(T(]*v*y*{Q*l'uQ*n'wU*o'x*q,lQ+y)lQ,j*mR-h,k[bOn#g$j)y,Uz!vYZ!P!Q!k%T%c%j'u'w'x(T(])l*m*q*v*y*{,k,lQ#R[Q#fdS#wrxQ$UyW$_}$Q'S)uY$m!U$h'a*V,]W$}!i'r*j,iS%y#[+_`&S#d&P(u(w)P+f,{0ZQ&d#yQ&e#{Q&f#}Q'^$lQ'o%PQ(P%aW(a%o(c+O+SQ(e%qQ(n%zQ({&^S)O&b0XQ)U&mQ)V&nU)b&x)c+pQ)i&{Q*O'ZQ*h'qS*s'|0YW+U(i+P,p,tW+Y(l+[,v,wQ+u)jQ,Z*PQ,e*`Q,u+ZQ,|+iQ-`,_Q-l,rQ-x-aR/a.whUOn#d#g$j&P&b'|(u(w)y,U$p!uYZ[drxy}!P!Q!U!i!k#[#y#{#}$Q$h$l%P%T%a%c%j%o%q%z&^&m&n&x&{'S'Z'a'q'r'u'w'x(T(](c(i(l)P)c)j)l)u*P*V*`*j*m*q*v*y*{+O+P+S+Z+[+_+f+i+p,],_,i,k,l,p,r,t,v,w,{-a.w0X0Y0ZQ#qpW%Z!o!s0S0^Q%[!pQ%]!qQ%_!tQ%i0RS'{%^0WQ'}0TQ(O0UQ,m*wQ-k,nS.Z-i/cR0`0bU#uq.]0aR(|&`[cOn#g$j)y,U]!xY#[#}$Q$l+_Q#W[Q#zrR$TxQ%e!yQ%l!}Q%r#RQ'o$}Q([%hQ(`%mQ(h%sQ(k%tQ+R(eQ,h*hQ-j,mQ._-kR.{.^Q$StQ(W%fR*x(XQ.^-iR/m/cR#QZR#V[R%S!iQ%Q!iV*i'r*j,iR%W!kT#]^#_Q%{#[R,x+_Q(r%{S+d(s(tQ,z+eQ-n,xS.`-o-pR.|.aT+`(p+bQ$`}Q&j$QQ)t'SR,Q)uQ$XzQ)]&tR+n)^Q$XzQ&r$WQ)]&tR+n)^Q#khW$Vz$W&t)^Q$[{Q&u$ZZ)W&o)X+k+l-OR$^|R)h&zXlOn)y,UQ$f!RR'T$gQ$o!UQ'U$hR'_$lU$n!U$h$lV*U'a*V,]Q$o!UR'U$hR*_'dQ*]'dV-b,b-c-yQ.Y-gQ.q.SR.r.TU.R-g.S.TQ.v.VQ/Q.fQ/V.lU/X.n/Y/iQ/^.sQ/l/_Q/n/dU/p/e/r/zQ/{/tQ0P/yR0Q/|R.u.UR/S.f",nodeNames:`⚠ print Escape { Comment Script AssignStatement * BinaryExpression BitOp BitOp BitOp BitOp ArithOp ArithOp @ ArithOp ** UnaryExpression ArithOp BitOp AwaitExpression await ) ( ParenthesizedExpression BinaryExpression or and CompareOp in not is UnaryExpression ConditionalExpression if else LambdaExpression lambda ParamList VariableName AssignOp , : NamedExpression AssignOp YieldExpression yield from TupleExpression ComprehensionExpression async for LambdaExpression ] [ ArrayExpression ArrayComprehensionExpression } { DictionaryExpression DictionaryComprehensionExpression SetExpression SetComprehensionExpression CallExpression ArgList AssignOp MemberExpression Subscript Slice . PropertyName Number String FormatString FormatReplacement FormatSelfDoc FormatConversion FormatSpec FormatReplacement FormatSelfDoc ContinuedString Ellipsis None Boolean TypeDef AssignOp UpdateStatement UpdateOp ExpressionStatement DeleteStatement del PassStatement pass BreakStatement break ContinueStatement continue ReturnStatement return YieldStatement PrintStatement RaiseStatement raise ImportStatement import as ScopeStatement global nonlocal AssertStatement assert TypeDefinition type TypeParamList TypeParam StatementGroup ; IfStatement Body elif WhileStatement while ForStatement TryStatement try except finally WithStatement with FunctionDefinition def ParamList AssignOp TypeDef ClassDefinition class DecoratedStatement Decorator At MatchStatement match MatchBody MatchClause case CapturePattern LiteralPattern ArithOp ArithOp AsPattern OrPattern LogicOp AttributePattern SequencePattern MappingPattern StarPattern ClassPattern PatternArgList KeywordPattern KeywordPattern Guard`,maxTerm:280,context:uu,nodeProps:[[`isolate`,-5,4,73,74,75,79,``],[`group`,-15,6,87,89,90,92,94,96,98,100,101,102,104,107,110,112,`Statement Statement`,-22,8,18,21,25,40,49,50,56,57,60,61,62,63,64,67,72,73,74,81,82,83,84,`Expression`,-10,116,118,121,123,124,128,130,135,137,140,`Statement`,-9,145,146,149,150,152,153,154,155,156,`Pattern`],[`openedBy`,23,`(`,54,`[`,58,`{`],[`closedBy`,24,`)`,55,`]`,59,`}`]],propSources:[nd],skippedNodes:[0,4],repeatNodeCount:34,tokenData:"!2|~R!`OX%TXY%oY[%T[]%o]p%Tpq%oqr'ars)Yst*xtu%Tuv,dvw-hwx.Uxy/tyz0[z{0r{|2S|}2p}!O3W!O!P4_!P!Q:Z!Q!R;k!R![>_![!]Do!]!^Es!^!_FZ!_!`Gk!`!aHX!a!b%T!b!cIf!c!dJU!d!eK^!e!hJU!h!i!#f!i!tJU!t!u!,|!u!wJU!w!x!.t!x!}JU!}#O!0S#O#P&o#P#Q!0j#Q#R!1Q#R#SJU#S#T%T#T#UJU#U#VK^#V#YJU#Y#Z!#f#Z#fJU#f#g!,|#g#iJU#i#j!.t#j#oJU#o#p!1n#p#q!1s#q#r!2a#r#s!2f#s$g%T$g;'SJU;'S;=`KW<%lOJU`%YT&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%T`%lP;=`<%l%To%v]&o`%e_OX%TXY%oY[%T[]%o]p%Tpq%oq#O%T#O#P&o#P#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To&tX&o`OY%TYZ%oZ]%T]^%o^#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc'f[&o`O!_%T!_!`([!`#T%T#T#U(r#U#f%T#f#g(r#g#h(r#h#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc(cTmR&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc(yT!oR&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk)aV&o`&]ZOr%Trs)vs#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk){V&o`Or%Trs*bs#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk*iT&o`&_ZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To+PZS_&o`OY*xYZ%TZ]*x]^%T^#o*x#o#p+r#p#q*x#q#r+r#r;'S*x;'S;=`,^<%lO*x_+wTS_OY+rZ]+r^;'S+r;'S;=`,W<%lO+r_,ZP;=`<%l+ro,aP;=`<%l*xj,kV%tQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tj-XT!zY&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tj-oV%nQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk.]V&o`&[ZOw%Twx.rx#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk.wV&o`Ow%Twx/^x#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk/eT&o`&^ZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk/{ThZ&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc0cTgR&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk0yXVZ&o`Oz%Tz{1f{!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk1mVaR&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk2ZV%qZ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc2wTzR&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To3_W%rZ&o`O!_%T!_!`-Q!`!a3w!a#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Td4OT'OS&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk4fX!hQ&o`O!O%T!O!P5R!P!Q%T!Q![6T![#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk5WV&o`O!O%T!O!P5m!P#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk5tT!tZ&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti6[a!jX&o`O!Q%T!Q![6T![!g%T!g!h7a!h!l%T!l!m9s!m#R%T#R#S6T#S#X%T#X#Y7a#Y#^%T#^#_9s#_#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti7fZ&o`O{%T{|8X|}%T}!O8X!O!Q%T!Q![8s![#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti8^V&o`O!Q%T!Q![8s![#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti8z]!jX&o`O!Q%T!Q![8s![!l%T!l!m9s!m#R%T#R#S8s#S#^%T#^#_9s#_#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti9zT!jX&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk:bX%sR&o`O!P%T!P!Q:}!Q!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tj;UV%uQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti;ro!jX&o`O!O%T!O!P=s!P!Q%T!Q![>_![!d%T!d!e?q!e!g%T!g!h7a!h!l%T!l!m9s!m!q%T!q!rA]!r!z%T!z!{Bq!{#R%T#R#S>_#S#U%T#U#V?q#V#X%T#X#Y7a#Y#^%T#^#_9s#_#c%T#c#dA]#d#l%T#l#mBq#m#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti=xV&o`O!Q%T!Q![6T![#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti>fc!jX&o`O!O%T!O!P=s!P!Q%T!Q![>_![!g%T!g!h7a!h!l%T!l!m9s!m#R%T#R#S>_#S#X%T#X#Y7a#Y#^%T#^#_9s#_#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti?vY&o`O!Q%T!Q!R@f!R!S@f!S#R%T#R#S@f#S#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti@mY!jX&o`O!Q%T!Q!R@f!R!S@f!S#R%T#R#S@f#S#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TiAbX&o`O!Q%T!Q!YA}!Y#R%T#R#SA}#S#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TiBUX!jX&o`O!Q%T!Q!YA}!Y#R%T#R#SA}#S#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TiBv]&o`O!Q%T!Q![Co![!c%T!c!iCo!i#R%T#R#SCo#S#T%T#T#ZCo#Z#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TiCv]!jX&o`O!Q%T!Q![Co![!c%T!c!iCo!i#R%T#R#SCo#S#T%T#T#ZCo#Z#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%ToDvV{_&o`O!_%T!_!`E]!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TcEdT%}R&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkEzT#iZ&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkFbXmR&o`O!^%T!^!_F}!_!`([!`!a([!a#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TjGUV%oQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkGrV%|Z&o`O!_%T!_!`([!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkH`WmR&o`O!_%T!_!`([!`!aHx!a#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TjIPV%pQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkIoV_Q$PP&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%ToJ_]&o`&ZS%wZO!Q%T!Q![JU![!c%T!c!}JU!}#R%T#R#SJU#S#T%T#T#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUoKZP;=`<%lJUoKge&o`&ZS%wZOr%Trs)Ysw%Twx.Ux!Q%T!Q![JU![!c%T!c!tJU!t!uLx!u!}JU!}#R%T#R#SJU#S#T%T#T#fJU#f#gLx#g#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUoMRa&o`&ZS%wZOr%TrsNWsw%Twx! vx!Q%T!Q![JU![!c%T!c!}JU!}#R%T#R#SJU#S#T%T#T#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUkN_V&o`&aZOr%TrsNts#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkNyV&o`Or%Trs! `s#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk! gT&o`&cZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk! }V&o`&`ZOw%Twx!!dx#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!!iV&o`Ow%Twx!#Ox#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!#VT&o`&bZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To!#oe&o`&ZS%wZOr%Trs!%Qsw%Twx!&px!Q%T!Q![JU![!c%T!c!tJU!t!u!(`!u!}JU!}#R%T#R#SJU#S#T%T#T#fJU#f#g!(`#g#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUk!%XV&o`&eZOr%Trs!%ns#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!%sV&o`Or%Trs!&Ys#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!&aT&o`&gZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!&wV&o`&dZOw%Twx!'^x#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!'cV&o`Ow%Twx!'xx#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!(PT&o`&fZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To!(ia&o`&ZS%wZOr%Trs!)nsw%Twx!+^x!Q%T!Q![JU![!c%T!c!}JU!}#R%T#R#SJU#S#T%T#T#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUk!)uV&o`&iZOr%Trs!*[s#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!*aV&o`Or%Trs!*vs#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!*}T&o`&kZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!+eV&o`&hZOw%Twx!+zx#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!,PV&o`Ow%Twx!,fx#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!,mT&o`&jZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To!-Vi&o`&ZS%wZOr%TrsNWsw%Twx! vx!Q%T!Q![JU![!c%T!c!dJU!d!eLx!e!hJU!h!i!(`!i!}JU!}#R%T#R#SJU#S#T%T#T#UJU#U#VLx#V#YJU#Y#Z!(`#Z#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUo!.}a&o`&ZS%wZOr%Trs)Ysw%Twx.Ux!Q%T!Q![JU![!c%T!c!}JU!}#R%T#R#SJU#S#T%T#T#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUk!0ZT!XZ&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc!0qT!WR&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tj!1XV%mQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%T~!1sO!]~k!1zV%lR&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%T~!2fO![~i!2mT%vX&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%T",tokenizers:[du,nu,tu,ed,0,1,2,3,4],topRules:{Script:[0,5]},dynamicPrecedences:{273:1},specialized:[{term:223,get:e=>rd[e]||-1}],tokenPrec:7543});function X(e){let{node:t,pos:n}=e,r=e.lineIndent(n,-1),i=null;for(;;){let a=t.childBefore(n);if(!a)break;if(a.name==`Comment`)n=a.from;else if(a.name==`Body`||a.name==`MatchBody`)e.baseIndentFor(a)+e.unit<=r&&(i=a),t=a;else if(a.name==`MatchClause`)t=a;else if(a.type.is(`Statement`))t=a;else break}return i}function ad(e,t){let n=e.baseIndentFor(t),r=e.lineAt(e.pos,-1),i=r.from+r.text.length;return/^\s*($|#)/.test(r.text)&&e.node.to<i+100&&!/\S/.test(e.state.sliceDoc(i,e.node.to))&&e.lineIndent(e.pos,-1)<=n||/^\s*(else:|elif |except |finally:|case\s+[^=:]+:)/.test(e.textAfter)&&e.lineIndent(e.pos,-1)>n?null:n+e.unit}var od=lt.define({name:`python`,parser:id.configure({props:[an.add({Body:e=>ad(e,/^\s*(#|$)/.test(e.textAfter)&&X(e)||e.node)??e.continue(),MatchBody:e=>ad(e,X(e)||e.node)??e.continue(),IfStatement:e=>/^\s*(else:|elif )/.test(e.textAfter)?e.baseIndent:e.continue(),"ForStatement WhileStatement":e=>/^\s*else:/.test(e.textAfter)?e.baseIndent:e.continue(),TryStatement:e=>/^\s*(except[ :]|finally:|else:)/.test(e.textAfter)?e.baseIndent:e.continue(),MatchStatement:e=>/^\s*case /.test(e.textAfter)?e.baseIndent+e.unit:e.continue(),"TupleExpression ComprehensionExpression ParamList ArgList ParenthesizedExpression":r({closing:`)`}),"DictionaryExpression DictionaryComprehensionExpression SetExpression SetComprehensionExpression":r({closing:`}`}),"ArrayExpression ArrayComprehensionExpression":r({closing:`]`}),MemberExpression:e=>e.baseIndent+e.unit,"String FormatString":()=>null,Script:e=>{let t=X(e);return(t&&ad(e,t))??e.continue()}}),rr.add({"ArrayExpression DictionaryExpression SetExpression TupleExpression":er,Body:(e,t)=>({from:e.from+1,to:e.to-(e.to==t.doc.length?0:1)}),"String FormatString":(e,t)=>({from:t.doc.lineAt(e.from).to,to:e.to})})]}),languageData:{closeBrackets:{brackets:[`(`,`[`,`{`,`'`,`"`,`'''`,`"""`],stringPrefixes:[`f`,`fr`,`rf`,`r`,`u`,`b`,`br`,`rb`,`F`,`FR`,`RF`,`R`,`U`,`B`,`BR`,`RB`]},commentTokens:{line:`#`},indentOnInput:/^\s*([\}\]\)]|else:|elif |except |finally:|case\s+[^:]*:?)$/}}),sd=e.define(),cd=T.line({class:`cm-current-line`}),ld=T.line({class:`cm-calling-line`}),ud=t.define({create:()=>T.none,update:(e,t)=>t.effects.find(e=>e.is(sd))?.value??e.map(t.changes),provide:e=>v.decorations.from(e)}),dd=class extends et{onEdit;toggles=y(0);edits=y(0);sinceRun=null;constructor(e,t){super(e,`Python`,[od,rt(ei),nn.of(`    `),rn(),ut(),st(),ot({override:[ua],icons:!1}),ud,sn.of([{key:`Mod-Enter`,run:()=>!0},...ct,at])]),this.onEdit=t}get breakpoints(){return O(this.view.state).map(e=>this.text.lineAt(e).number)}snapshot(){let e=this.text,t={changes:g.empty(e.length)};return this.sinceRun=t,{locate:n=>{let r=e.line(Math.min(Math.max(n,1),e.lines)).from;return Math.min(t.changes.mapPos(r,1),this.text.length)}}}mark(e){let t=[...new Set(e.map(e=>this.text.lineAt(e).from))],n=t.map((e,t)=>(t?ld:cd).range(e));this.view.dispatch({effects:sd.of(T.set(n,!0))}),t.length>0&&this.reveal(t[0])}reveal(e){this.view.dispatch({effects:v.scrollIntoView(e),annotations:tt.of(!0)})}underline(e){let t=e.map(({at:e,...t})=>{let{from:n,to:r,text:i}=this.text.lineAt(e);return{from:n+i.length-i.trimStart().length,to:r,...t}});this.view.dispatch(it(this.view.state,t))}updated(e,t){e.docChanged?(this.sinceRun&&(this.sinceRun.changes=this.sinceRun.changes.compose(e.changes)),this.edits.value++,t&&this.onEdit()):O(e.state)!==O(e.startState)&&this.toggles.value++}},Z={version:`314.0.8`,files:{"pyodide.mjs":{bytes:17758,fingerprint:`1bb8cc14f9405aaa7cd4e00c`},"pyodide.asm.mjs":{bytes:1250259,fingerprint:`22514b8be6980e28a02c8b1d`},"pyodide.asm.wasm":{bytes:9597892,fingerprint:`e14d49ceca9b4a0e274ea918`},"python_stdlib.zip":{bytes:2545550,fingerprint:`2bd3394a145bfbbe5bbc9d9d`},"pyodide-lock.json":{bytes:119077,fingerprint:`5dc2fc119108bc148c7457dc`}}},ef=[`python/${Z.version}/`,`https://cdn.jsdelivr.net/npm/pyodide@${Z.version}/`],tf=Object.values(Z.files).reduce((e,{bytes:t})=>e+t,0),nf=2e4,rf=`check the internet connection, and press Run again. If the school blocks cdn.jsdelivr.net, a teacher can give Eralk its own copy of Python, with --python. Your solver is saved`;async function af(e){let t=new Map;return Object.fromEntries(await Promise.all(Object.entries(Z.files).map(async([n,{bytes:r,fingerprint:i}])=>{let a=r=>{t.set(n,r),e([...t.values()].reduce((e,t)=>e+t)/tf)},o=`Python could not be downloaded`;for(let e of ef){let t=await of(e+n,r,a).catch(()=>null);if(t&&await u.fingerprint(t)===i)return[n,t];t&&(o=`Python's file ${n} arrived changed, so it was not used`)}throw new E({message:o,help:rf})})))}async function of(e,t,n){let r=new AbortController,i=async e=>{let t=setTimeout(()=>r.abort(),nf);return e.finally(()=>clearTimeout(t))},a=await i(fetch(e,{signal:r.signal}));if(!a.ok||!a.body)throw Error(a.statusText);let o=a.body.getReader(),s=new Uint8Array(t);for(let e=0;;){let{done:t,value:r}=await i(o.read());if(t)return s;s.set(r,e),e+=r.length,n(e)}}var sf=new URL(`python.worker--_isVACz.js`,import.meta.url).href,cf={"eralk.py":ni,"eralk_tracer.py":`"""Runs a pupil's solver, and reports which line printed what. It serves CPython and Pyodide alike.

A run is a list of events. Each is a text and a place:

    a text at a place     the solver printed commands there
    a text at LOG         it printed a note for debugging
    no text at a place    it reached a line that has a breakpoint

A place is a line together with the calls that led to it. Reports go out ten times a second, each
with the events since the last, so a run that is killed has still told how far it got.

Noting the variables is slow, so that is done for a short while only. The page gets those of a later
event by running the solver again with \`watch\` set to it. Its \`seed\` makes that the same run.
\`web/src/features/python/recording.ts\` reads the reports.
"""

from __future__ import annotations

import io
import json
import os
import signal
import sys
import time
from types import FrameType, ModuleType

from eralk_mistakes import explain, forgotten_brackets
from eralk_variables import variables_of

TYPE_CHECKING = False  # Importing typing would take a tenth of a small run.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    Plain = dict[str, Any]

OWN_PATH = sys._getframe().f_code.co_filename
LOG = -1
NOWHERE = -2
TICK_SECONDS = 0.1
# Enough for the whole of a beginner's run, and too little to notice.
WATCH_SECONDS = 0.03
# A generator's frame may be resumed from another place each time.
CO_GENERATOR = 0x20


class Over(BaseException):
    """Unwinds a solver whose run has been reported as ended."""


class Places:
    """Numbers each line of the solver's file, once for each chain of calls that reaches it."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.numbers: dict[tuple[int, int, str], int] = {}
        self.unsent: list[tuple[int, int, str]] = []
        # A frame's caller cannot move while it runs, so deep recursion costs no more than a loop.
        self.callers: dict[FrameType, int] = {}

    def of(self, frame: FrameType | None) -> int:
        unknown = []
        place = NOWHERE
        while frame is not None:
            if frame.f_code.co_filename == self.path:
                unknown.append(frame)
                if frame in self.callers:
                    place = self.callers[frame]
                    break
            frame = frame.f_back
        for frame in reversed(unknown):
            if not frame.f_code.co_flags & CO_GENERATOR:
                self.callers[frame] = place
            place = self.number((place, frame.f_lineno, frame.f_code.co_name))
        return place

    def number(self, call: tuple[int, int, str]) -> int:
        if call not in self.numbers:
            self.numbers[call] = len(self.numbers)
            self.unsent.append(call)
        return self.numbers[call]

    def own_frames(self, frame: FrameType | None) -> list[FrameType]:
        """From the innermost."""
        frames = []
        while frame is not None:
            if frame.f_code.co_filename == self.path:
                frames.append(frame)
            frame = frame.f_back
        return frames


class Stream(io.TextIOBase):
    """Stands in for \`sys.stdout\` or \`sys.stderr\`."""

    encoding = "utf-8"

    def __init__(self, write: Callable[[str], int]) -> None:
        self.write = write  # type: ignore[method-assign]
        self.buffer = Bytes(write)

    def reconfigure(self, **_settings: object) -> None:
        pass


class Bytes(io.RawIOBase):
    def __init__(self, write: Callable[[str], int]) -> None:
        self.write_text = write

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:  # noqa: ANN401
        self.write_text(bytes(data).decode(errors="replace"))
        return len(data)


class Run:
    def __init__(self, request: Plain, send: Callable[[str], object]) -> None:
        self.request = request
        self.send = send
        self.path = os.path.abspath(request["file"])
        self.places = Places(self.path)
        self.breakpoints = set(request["breakpoints"])
        # Texts and places in turn.
        self.unsent: list[Any] = []
        self.events = 0
        self.characters = 0
        self.watched: list[tuple[int, object]] = []
        watch: tuple[int, int] = request["watch"] or (0, 0)
        self.watch_from, self.watch_to = watch
        self.watch_seconds = WATCH_SECONDS
        self.deadline = time.monotonic() + request["seconds"]
        self.is_over = False
        self.is_tick_due = False

    def perform(self) -> None:
        module = ModuleType("__main__")
        module.__file__ = self.path
        sys.modules["__main__"] = module
        sys.argv = [self.path]
        sys.stdout = Stream(self.command if self.request["traces"] else self.untraced)
        sys.stderr = Stream(self.note)
        signal.signal(signal.SIGINT, self.interrupt)
        try:
            self.execute(module)
            self.end({"kind": "finished"}, {"variables": variables_of([vars(module)])})
        except Over:
            pass
        except BaseException as error:
            self.crash(error, module)
        self.is_over = True

    def execute(self, module: ModuleType) -> None:
        source = self.request["source"]
        code = compile(source, self.path, "exec", dont_inherit=True)
        if self.request["traces"]:
            self.report({"warnings": forgotten_brackets(source)})
        if "random" in source:
            import random

            random.seed(self.request["seed"])
        sys.settrace(self.enter if self.breakpoints else None)
        try:
            exec(code, vars(module))
        except SystemExit as leaving:
            if leaving.code not in (None, 0):
                raise
        finally:
            sys.settrace(None)
        # Python itself waits for a solver's threads.
        threads = sys.modules["threading"].enumerate()[1:] if "threading" in sys.modules else []
        while any(thread.is_alive() and not thread.daemon for thread in threads):
            time.sleep(0.005)

    def command(self, text: str) -> int:
        # \`print\` writes its line break apart, and that needs no place.
        if text == "\\n":
            self.add(text, NOWHERE)
        elif text:
            self.add_at(text, sys._getframe(1))
        return len(text)

    def untraced(self, text: str) -> int:
        return self.add(text, NOWHERE)

    def note(self, text: str) -> int:
        return self.add(text, LOG)

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Any:  # noqa: ANN401
        return self.at_line if frame.f_code.co_filename == self.path else None

    def at_line(self, frame: FrameType, event: str, _argument: object) -> Any:  # noqa: ANN401
        if event == "line" and frame.f_lineno in self.breakpoints:
            self.add_at("", frame)
        return self.at_line

    def add(self, text: str, place: int) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.unsent += (text, place)
        self.events += 1
        if self.is_tick_due:
            self.tick(sys._getframe())
        return len(text)

    def add_at(self, text: str, frame: FrameType) -> None:
        event = self.events
        self.add(text, self.places.of(frame))
        if event >= self.watch_from:
            self.watch(event, frame)

    def watch(self, event: int, frame: FrameType) -> None:
        began = time.perf_counter()
        self.watched.append((event, self.variables(frame)))
        self.watch_seconds -= time.perf_counter() - began
        if self.watch_seconds < 0 and event >= self.watch_to:
            self.watch_from = sys.maxsize
            if self.request["watch"]:
                self.stop({"kind": "finished"}, frame)

    def variables(self, frame: FrameType | None) -> object:
        return variables_of([own.f_locals for own in self.places.own_frames(frame)])

    def moment(self, frame: FrameType | None) -> Plain:
        return {"place": self.places.of(frame), "variables": self.variables(frame)}

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        """Ticks at once in the solver's code. In the middle of ours, that waits for an event."""
        while frame is not None and frame.f_code.co_filename not in (self.path, OWN_PATH):
            frame = frame.f_back
        if frame is not None and frame.f_code.co_filename == self.path:
            self.tick(frame)
        else:
            self.is_tick_due = True

    def tick(self, frame: FrameType) -> None:
        self.is_tick_due = False
        if self.is_over:
            raise Over  # The solver has caught the last one.
        elif self.characters > self.request["most_bytes"]:
            self.stop({"kind": "too_much_output", "most_bytes": self.request["most_bytes"]}, frame)
        elif time.monotonic() > self.deadline:
            self.stop({"kind": "timed_out", "seconds": self.request["seconds"]}, frame)
        else:
            self.report({"now": self.moment(frame)})
        self.places.callers.clear()

    def stop(self, ending: Plain, frame: FrameType | None) -> NoReturn:
        self.end(ending, self.moment(frame))
        raise Over

    def crash(self, error: BaseException, module: ModuleType) -> None:
        place = NOWHERE
        scopes = []
        step = error.__traceback__
        while step is not None:
            frame = step.tb_frame
            if frame.f_code.co_filename == self.path:
                place = self.places.number((place, step.tb_lineno, frame.f_code.co_name))
                scopes.append(frame.f_locals)
            step = step.tb_next
        if isinstance(error, SyntaxError) and error.filename == self.path:
            place = self.places.number((NOWHERE, error.lineno or 1, "<module>"))
        mistake = explain(error, [*vars(module), *(scopes[-1] if scopes else ())])
        now = {"place": place, "variables": variables_of(scopes[::-1])}
        self.end({"kind": "crashed", "cause": mistake["technical"]}, now, mistake)

    def end(self, ending: Plain, now: Plain, mistake: Plain | None = None) -> None:
        self.report({"ending": ending, "now": {"place": NOWHERE, **now}, "mistake": mistake})
        self.is_over = True

    def report(self, news: Plain) -> None:
        if self.is_over:
            return
        events, self.unsent = self.unsent, []
        calls, self.places.unsent = self.places.unsent, []
        watched, self.watched = self.watched, []
        texts, places = events[0::2], events[1::2]
        most = self.request["most_bytes"]
        room = most - self.characters
        self.characters += sum(map(len, texts))
        if self.characters > most:
            texts = cut_to(texts, room)
            del places[len(texts) :]
            if "ending" in news:
                news["ending"] = {"kind": "too_much_output", "most_bytes": most}
        report = {"texts": texts, "places": places, "calls": calls, "watched": watched}
        self.send(json.dumps({**report, **news}, separators=(",", ":")) + "\\n")


def cut_to(texts: list[str], room: int) -> list[str]:
    kept = []
    for text in texts:
        if room <= 0:
            break
        kept.append(text[:room])
        room -= len(text)
    return kept


def run_in_page(request_json: str, send: Callable[[str], object]) -> None:
    """For Pyodide, which lasts from run to run, and has no files but those in the request."""
    import importlib
    import shutil

    request = json.loads(request_json)
    folder = "/solvers"
    os.chdir("/")
    shutil.rmtree(folder, ignore_errors=True)
    os.mkdir(folder)
    os.chdir(folder)
    for name, text in {**request["files"], "/maze.in": request["maze"]}.items():
        with open(name, "w", encoding="utf-8") as file:
            file.write(text)
    maze = os.open("/maze.in", os.O_RDONLY)
    # It is 0 already if the last solver closed its standard input.
    if maze != 0:
        os.dup2(maze, 0)
        os.close(maze)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    importlib.invalidate_caches()
    path, depth = sys.path[:], sys.getrecursionlimit()
    sys.path.insert(0, folder)
    try:
        Run(request, send).perform()
    finally:
        sys.path[:] = path
        sys.setrecursionlimit(depth)
        for name, module in list(sys.modules.items()):
            if name == "eralk" or (getattr(module, "__file__", None) or "").startswith(folder):
                del sys.modules[name]


def run_natively(request_path: str) -> NoReturn:
    """The maze is on standard input, and the reports go to standard output."""
    import _thread

    with open(request_path, encoding="utf-8") as file:
        request = json.load(file)
    reports = open(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)

    def send(report: str) -> None:
        reports.write(report)
        reports.flush()

    def keep_ticking() -> None:
        while not run.is_over:
            time.sleep(TICK_SECONDS)
            _thread.interrupt_main()
        os._exit(0)

    run = Run(request, send)
    sys.path.insert(0, os.path.dirname(run.path))
    signal.signal(signal.SIGINT, lambda *_: None)
    _thread.start_new_thread(keep_ticking, ())
    run.perform()
    # What the solver wrote to files of its own is flushed as they are let go.
    vars(sys.modules["__main__"]).clear()
    os._exit(0)


if __name__ == "__main__":
    tracer = sys.modules["__main__"]  # The solver takes this name, and this must outlive that.
    run_natively(sys.argv[1])
`,"eralk_mistakes.py":`"""What went wrong in a solver, in words that a beginner can use."""

from __future__ import annotations

import builtins
import os
import re

# The first pattern to match "Name: message" gives the advice. \\1 is what its brackets matched.
ADVICE = [
    (r"TabError", "This line is indented with tabs, and others with spaces. Use spaces only."),
    (
        r"IndentationError: expected",
        "The line before ends with a colon, so this one must start further right.",
    ),
    (
        r"IndentationError",
        "This line does not line up. Lines that belong together start equally far right.",
    ),
    (r"SyntaxError: expected ':'", "This line needs a colon at its end."),
    (r"SyntaxError: .*'=='", "To compare two things, write ==. A single = stores a value."),
    (r"SyntaxError: '(.)' was never closed", r"The bracket \\1 on this line is never closed."),
    (r"SyntaxError: (unmatched|closing)", "A bracket here closes nothing that was opened."),
    (r"SyntaxError: (unterminated|EOL)", "A text on this line lacks its closing quote."),
    (
        r"SyntaxError: invalid character",
        "This line has a sign that Python does not know, such as a curly quote. Type it afresh.",
    ),
    (r"SyntaxError", "Python cannot read this line. Look at its brackets, colons and quotes."),
    (
        r"UnboundLocalError: .*?'(\\w+)'",
        r"This function uses \\1 before giving it a value. "
        r"To change a variable from outside, start the function with: global \\1",
    ),
    (
        r"TypeError: (?:\\w+\\.)?(\\w+)\\(\\) takes 0 positional",
        r"\\1() takes nothing between its brackets. To do it several times, use a loop.",
    ),
    (
        r"TypeError: (?:\\w+\\.)?(\\w+)\\(\\) (?:takes|missing|got)",
        r"\\1() is given too many or too few values between its brackets.",
    ),
    (
        r"TypeError: .*'function'",
        "A function is used here without being called. Put () after its name.",
    ),
    (
        r"TypeError: .*not callable",
        "What stands before these brackets is no function. Has a variable taken its name?",
    ),
    (
        r"TypeError: 'int' object is not iterable",
        "A loop cannot go through a number. To repeat 3 times, write: for i in range(3):",
    ),
    (
        r"(TypeError|AttributeError): .*'NoneType'",
        "A value here is None. That is what a function gives when it has no return.",
    ),
    (r"TypeError", "This line mixes values that do not go together, such as a number and a text."),
    (r"AttributeError: .*attribute '(\\w+)'", r"What stands before .\\1 has nothing of that name."),
    (r"IndexError: pop", "This line takes something from a list that is empty."),
    (r"IndexError", "This line asks for a place that the list does not have. Places count from 0."),
    (r"KeyError: (.*)", r"There is nothing under \\1 here. Ask first whether it is there, with in."),
    (r"ZeroDivisionError", "This line divides by zero."),
    (r"RecursionError", "A function keeps calling itself. It needs a case in which it stops."),
    (r"ModuleNotFoundError: .*'(.*)'", r"There is no module \\1 here. Is it spelled right?"),
    (r"EOFError", "The maze has been read to its end, so input() has nothing more to give."),
    (r"MemoryError", "The solver has used up the memory. Does a list keep growing?"),
    (r"AssertionError", "What this line asserts is not true."),
    (r"SystemExit: (.*)", r"The solver gave up here: \\1"),
]
LONGEST_MESSAGE = 500


def explain(error: BaseException, names: list[str]) -> dict[str, str]:
    """\`names\` are those that the solver knew at that moment."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    technical = f"{type(error).__name__}: {message}".removesuffix(": ")[:LONGEST_MESSAGE]
    return {"technical": technical, "advice": advice_on(technical, names)}


def advice_on(technical: str, names: list[str]) -> str:
    if unknown := re.match(r"NameError: name '(\\w+)'", technical):
        return advice_on_name(unknown[1], names)
    for pattern, advice in ADVICE:
        if found := re.match(pattern, technical):
            return found.expand(advice)
    return "Python could not go on from this line."


def advice_on_name(name: str, names: list[str]) -> str:
    from difflib import get_close_matches

    functions = robots_functions()
    if name in functions:
        return f"To use {name}(), start the solver with: from eralk import *"
    known = {it.lower(): it for it in [*vars(builtins), "True", "False", *names, *functions]}
    for close in get_close_matches(name.lower(), known, 1, 0.7):
        brackets = "()" if close in functions else ""
        return f"Python does not know {name}. Did you mean {known[close]}{brackets}?"
    return f"Python does not know {name}. A variable needs a value before it is used."


def robots_functions() -> list[str]:
    """Importing the module would read the maze, so this reads its text."""
    with open(os.path.join(os.path.dirname(__file__), "eralk.py"), encoding="utf-8") as module:
        return re.findall(r"^def ([a-z]\\w*)", module.read(), re.MULTILINE)


def forgotten_brackets(source: str) -> list[tuple[int, str]]:
    """The lines on which a function stands uncalled, which Python takes without complaint."""
    functions = "|".join([*robots_functions(), *re.findall(r"^def (\\w+)", source, re.MULTILINE)])
    # Most solvers have no such word, and are spared the parsing.
    if not re.search(rf"\\b({functions})\\b(?!\\s*\\()", source):
        return []
    import ast

    nodes = list(ast.walk(ast.parse(source)))
    variables = {it.id for it in nodes if isinstance(it, ast.Name) and type(it.ctx) is ast.Store}
    variables |= {it.arg for it in nodes if isinstance(it, ast.arg)}
    suspects: list[ast.expr] = []
    for node in nodes:
        if isinstance(node, ast.Expr):
            suspects.append(node.value)
        elif isinstance(node, (ast.If, ast.While, ast.IfExp)):
            suspects.append(node.test)
        elif isinstance(node, ast.UnaryOp):
            suspects.append(node.operand)
        elif isinstance(node, ast.BoolOp):
            suspects += node.values
        elif isinstance(node, ast.Compare):
            suspects.append(node.left)
    return sorted(
        (it.lineno, f"{it.id} does nothing without its brackets. Write {it.id}()")
        for it in suspects
        if isinstance(it, ast.Name) and re.fullmatch(functions, it.id) and it.id not in variables
    )
`,"eralk_variables.py":`"""A solver's variables, each in a few words. It runs none of the solver's code, and takes no longer
for a huge value than for a small one."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from types import BuiltinFunctionType, FunctionType, ModuleType

MOST_SCOPES = 12
MOST_VARIABLES = 40
MOST_ELEMENTS = 12
MOST_CHARACTERS = 160
DEEPEST = 3
# Python refuses to write out much larger ones.
MOST_BITS = 400
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
NO_DATA = (type, ModuleType, FunctionType, BuiltinFunctionType, type(list[int]))


def variables_of(scopes: Sequence[Mapping[str, object]]) -> list[list[tuple[str, str]]]:
    """For each scope from the innermost, its names and values. In deep recursion, the scopes in the
    middle are left empty."""
    last = len(scopes) - 1
    return [
        described(scope) if depth < MOST_SCOPES or depth == last else []
        for depth, scope in enumerate(scopes)
    ]


def described(scope: Mapping[str, object]) -> list[tuple[str, str]]:
    imported = vars(sys.modules["eralk"]) if "eralk" in sys.modules else {}
    own = [
        (name, value)
        for name, value in list(scope.items())
        if not isinstance(value, NO_DATA)
        and not name.startswith((".", "__"))
        and (name not in imported or name.startswith("_") or imported[name] is not value)
    ]
    return [(name, cut(briefly(value, 0))) for name, value in own[:MOST_VARIABLES]]


def briefly(value: object, depth: int) -> str:
    kind = type(value)
    if isinstance(value, int) and value.bit_length() > MOST_BITS:
        return f"a number of {value.bit_length()} bits"
    if value is None or kind in (int, bool, float, complex, range):
        return repr(value)
    if isinstance(value, (str, bytes, bytearray)):
        return repr(value[:MOST_CHARACTERS])
    if depth == DEEPEST:
        return "…"
    if isinstance(value, dict):
        pairs = (
            f"{briefly(key, depth + 1)}: {briefly(it, depth + 1)}" for key, it in value.items()
        )
        return "{" + listed(pairs, len(value)) + "}"
    if isinstance(value, (list, tuple, set, frozenset, deque)):
        pair = next(pair for base, pair in BRACKETS.items() if isinstance(value, base))
        if not value and pair == "{}":
            return "set()"
        return pair[0] + listed((briefly(it, depth + 1) for it in value), len(value)) + pair[1]
    fields = {} if isinstance(value, NO_DATA) else getattr(value, "__dict__", {})
    if "_name_" in fields:  # a member of an enumeration
        return f"{kind.__name__}.{fields['_name_']}"
    shown = {name: it for name, it in fields.items() if not name.startswith("_")}
    if not shown or depth > 0:
        return f"<{kind.__name__}>"
    pairs = (f"{name}={briefly(it, depth + 1)}" for name, it in shown.items())
    return f"{kind.__name__}({listed(pairs, len(shown))})"


def listed(parts: Iterable[str], count: int) -> str:
    shown = []
    length = 0
    for part in islice(parts, MOST_ELEMENTS):
        shown.append(part)
        length += len(part)
        if length > MOST_CHARACTERS // 2:
            break
    return ", ".join(shown if len(shown) == count else [*shown, f"… {count} in all"])


def cut(text: str) -> str:
    return text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + "…"
`},lf=1500,uf=9e4,df,Q,ep=Promise.resolve(),tp,np=class e{worker=new Worker(new URL(new URL(`sandbox.worker-D5J0Pmzj.js`,import.meta.url).href,``+import.meta.url),{type:`module`});channel=new MessageChannel;listener=()=>{};static async start(){df??=await af(e=>tp?.(`Downloading Python: ${Math.floor(e*100)}%`)),tp?.(`Starting Python…`);let t={script:await or(sf),pyodide:df,modules:cf},n=new e,r=0,i=await new Promise(e=>{n.listener=e,r=setTimeout(()=>n.listener({kind:`broken`,cause:`no answer`}),uf),n.channel.port1.onmessage=({data:e})=>n.listener(e),n.worker.onmessage=({data:e})=>n.listener(e),n.worker.onerror=()=>n.listener({kind:`broken`,cause:`no worker`}),n.worker.postMessage(t,[n.channel.port2])});if(clearTimeout(r),i.kind!==`broken`)return n;throw n.worker.terminate(),new E({message:`Python could not start in this browser (${i.cause})`,help:`close other tabs and press Run again, or try a newer Chrome, Edge or Firefox`})}async run(e,{seconds:t},n,r){let i=new AbortController,a=0,o=await new Promise(o=>{let s=e=>{n(e),o(!1)};a=setTimeout(()=>s({ending:{kind:`timed_out`,seconds:t}}),t*1e3+lf),r?.addEventListener(`abort`,()=>o(!1),i);let c=e=>{n(e),e.ending&&(clearTimeout(a),a=setTimeout(()=>o(!1),lf))};this.listener=e=>{e.kind===`report`?c(JSON.parse(e.json)):e.kind===`idle`?o(!0):s({ending:{kind:`crashed`,cause:e.cause}})},this.channel.port1.postMessage(e)});return clearTimeout(a),i.abort(),this.listener=()=>{},o||this.worker.terminate(),o}},rp=new WeakMap,ip;async function ap({hasMachine:e}){return e?ip??=await nr(`GET`,`api/run`):{has_python:!1,command:null}}function $(e){return e.slice(e.indexOf(`/`)+1)}var op=`command`,sp=`new`;function cp({names:e,command:t,current:n,onPick:r}){let i=ln(!1),a=ir(),o=()=>{i.value=!1},s=de(({name:t})=>a.run(async()=>{let n=t.replace(/\.py$/i,``),i=u.faultInName(n);if(i)throw i;if(n.toLowerCase()===`eralk`)throw Error(`that is the name of Eralk's own module`);let a=S(n);r(e.find(e=>e.toLowerCase()===a.toLowerCase())??a),o()})),c=n===`command`||e.includes(n)?e:[...e,n];return m(p,{children:[m(`select`,{"aria-label":`Solver`,class:`spring`,value:n,onChange:({currentTarget:e})=>{e.value===sp?i.value=!0:r(e.value),e.value=n},children:[t&&m(`option`,{value:`command`,children:t}),c.map(e=>m(`option`,{value:e,children:$(e)},e)),m(`option`,{value:sp,children:`New solver…`})]}),i.value&&m(tn,{title:`A new solver`,onClose:o,children:[m(`form`,{class:`row`,onSubmit:s,children:[m(`input`,{name:`name`,"aria-label":`Its name`,placeholder:`my_comb`,required:!0}),m(`button`,{type:`submit`,class:`primary`,children:`Begin it`})]}),m(f,{of:a.failure.value})]})]})}var lp=S(`mine`),up=y(null);function dp(e){let{shelf:t,task:n}=e,r=up.value,{value:i,failure:a}=C(async()=>{let e=await ap(t),i=e.command===null?un(`solver`)??lp:op,a=n?.solver??r??i,o=n?.code||`from eralk import *

`;return{offer:e,name:a,file:a===`command`?null:await function(e,t,n){let r=rp.get(e)??new Map;rp.set(e,r);let i=r.get(t)??B.open(e,t,Promise.resolve((e,t)=>new dd(e||n,t)));return r.set(t,i),i.catch(()=>r.delete(t)),i}(t.store,a,o)}},[t.store,r]);return i?m(em,{...e,...i},i.name):m(se,{failure:a})}function em(e){let{shelf:t,cases:n,name:r,file:i}=e,a=on(e);a.current=e;let o=cn(()=>new na(i?.buffer??null,()=>tm(a.current)),[]);h(()=>()=>o.close(),[]),_(()=>void o.show(n[0]),[n[0].label,n[0].version]);let s=t.solvers.find(e=>e.name===r)?.stamp,c=i?.state.value.kind===`saved`;_(()=>{s!==void 0&&i?.follow(s).catch(()=>{})},[s,c]);let l=o.open.value;return l?m(nm,{...e,bench:o,shown:l.case,playthrough:l.playthrough}):m(`div`,{class:`page`,children:m(f,{of:o.failure.value})})}function tm({shelf:e,offer:t,name:n,onWorks:r,onFails:i,onAllPass:a}){return{solver:(r,i)=>n===`command`?{runner:si,file:null,source:r,breakpoints:i}:{runner:function(e,t,n,r){return t.has_python?si:function(e){return(t,n,r)=>{let i=!0,a=ep.then(async()=>{tp=e=>i&&r.tell?.(e),Q??=np.start();let a=await Q.catch(e=>{throw Q=void 0,e}),o=JSON.stringify({...t,files:await e()});r.stop?.throwIfAborted(),r.tell?.(`Running…`),await a.run(o,t,n,r.stop)||(Q=void 0)});ep=a.catch(()=>{});let o=new Promise(e=>r.stop?.addEventListener(`abort`,()=>e()));return Promise.race([a,o]).finally(()=>{i=!1})}}(async()=>{let t={[$(n)]:r},i=[r];for(let n of i)for(let r of e.solvers){let a=$(r.name);a in t||!n.includes(a.slice(0,-3))||(t[a]=(await e.store.program(r.name)).text,i.push(t[a]))}return t})}(e,t,n,r),file:$(n),source:r,breakpoints:i},onWorks:r??(async()=>{}),onFails:i??(()=>{}),onAllPass:a??(async()=>{})}}function nm(e){let{file:t,bench:n,playthrough:r,heading:i,header:a,overlay:o,footer:s,name:c,offer:l}=e,{session:u,playback:d,puzzle:p}=r,h=ti(r),g=ln(!1),_=u.timeline.value,v=r.run.value?.recording,y=r.moment.value,b=n.trials.value,B=v?.ending?.kind===`finished`&&_?{output:u.source,verdict:_.verdict}:null,S={case:e.shown,puzzle:p,result:B},C=(e,t)=>{if(!_||!v)return;let n=_.lastTouch(e,t)??_.lastTouch(e,_.length);d.jump(n,`The robot never comes to this cell`)};return m(`div`,{class:`debugger python`,onKeyDownCapture:({key:e,ctrlKey:t,metaKey:r})=>{e===`Enter`&&(t||r)&&n.run()},children:[m(ne,{replay:r,focus:h,task:i(S),overlay:o,onClick:e=>C(e,u.step.value)}),m(`section`,{class:`program`,"aria-label":`Solver and verdict`,children:[m(`div`,{class:`row`,children:[a,m(rm,{...e}),t&&m(dr,{file:t,showsHistory:g})]}),t?m(dt,{editor:t.buffer}):m(`p`,{class:`coach`,children:[`Run starts `,m(`code`,{children:l.command}),` with this maze as its input.`]}),m(im,{...e}),t&&m(sr,{file:t,showsHistory:g},c),m(f,{of:n.failure.value??r.failure.value??u.failure.value}),y&&m(ra,{moment:y,onLine:e=>n.reveal(e)}),v?.warnings.slice(0,1).map(([e,t])=>m(`p`,{class:`notice-card`,children:[`Line `,e,`: `,t]},e)),v&&m(aa,{recording:v,commands:_?.length??0,onShow:()=>d.jump(w)}),B&&m(ee,{verdict:B.verdict,onPick:e=>{let t=p.maze.cellAt(e);d.jump(w),C(t,_?.length??0),h.select(t)},children:_?.marks.find(({kind:e})=>e!==`idle`)&&m(`p`,{children:`It printed words that are no commands. Print your notes to stderr.`})}),b&&m(oa,{trials:b}),s?.(S)]})]})}function rm({shelf:e,task:t,offer:n,name:r,file:i}){return m(p,{children:[t?m(`h3`,{class:`spring`,children:$(r)}):m(cp,{names:e.solvers.map(e=>e.name),command:n.command,current:r,onPick:e=>{e!==`command`&&dn(`solver`,e),up.value=e}}),t?.code&&m(`button`,{type:`button`,class:`small`,title:`Put the starting code back. Undo takes that back.`,onClick:()=>i?.buffer.replace(t.code),children:`Start over`}),i&&m(nt,{label:`Functions`,class:`small`,children:e=>m(da,{onClose:e})})]})}function im({bench:e,cases:t,trials:n,shown:r,playthrough:i}){let{activity:a}=e,o=t.some(({label:e})=>e===r.label)?t:[...t,r];return m(p,{children:[m(`div`,{class:`row`,children:[m(`button`,{type:`button`,class:`primary`,title:`Ctrl+Enter`,disabled:a!==null,onClick:()=>e.run(),children:`▶ Run`}),o.length>1&&m(`select`,{"aria-label":`Case`,class:`spring`,value:r.label,disabled:a!==null,onChange:({currentTarget:t})=>e.show(o[t.selectedIndex]),children:o.map(({label:e})=>m(`option`,{children:e},e))}),m(`button`,{type:`button`,disabled:a!==null,onClick:()=>e.tryAll(n??function(e){return re(e).graded.map(en)}(i.puzzle.maze.head.class)),children:n?.length===t.length?`Try all cases`:`Try all sizes`}),o.length===1&&m(`span`,{class:`spring`}),m(`button`,{type:`button`,disabled:a===null,onClick:()=>e.stop(),children:`Stop`})]}),m(`output`,{"aria-label":`Activity`,"aria-live":`off`,class:`quiet activity`,children:a??(e.isEdited&&`Changed since it ran. Press Run to see what it does now.`)})]})}export{dp as PythonBench};