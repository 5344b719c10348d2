## The page


no-spawn = 아직 적이 없는 프로젝트입니다
no-spawn-help = 직접 만든 적 목록을 가져오거나, 샘플에서 시작해 고쳐 보세요.
start-from-sample = 샘플로 시작
sample-spawn-added = 샘플의 스폰 시스템을 추가했습니다.
player = 플레이어
runs = 런 수
runs-help = 런이 많을수록 오차 범위가 좁아집니다.
run-count = { $runs }회
simulating = 시뮬레이션 중… { $runs }
seed = 시드
seed-help = 모든 런의 난수를 정합니다. 시드가 같으면 결과도 항상 같습니다.
tabs = 리플레이, 표, 결과
tab-replay = 리플레이
tab-results = 결과
splitter = 드래그해서 아래 패널 크기 조절
new-enemy = 새 적
new-phase = 새 페이즈
new-player = 새 플레이어

## Inspector


run-settings = 런
derive-income = 목표에서 예산 증가율 산출
derive-income-help = 이 플레이어를 상대로 목표 존재 점수를 채울 수 있는 예산 증가율 커브로 바꿉니다.
income-derived = { $player } 기준으로 목표에 맞춰 예산 증가율을 바꿨습니다. 생존율이 어떻게 달라졌는지 확인하세요. 실행 취소로 되돌릴 수 있습니다.
income-not-derived = 예산 증가율을 산출하려면 목표, 플레이어, 스폰 풀의 적이 있어야 합니다.
fit-to-roster = 적 목록으로 목표·증가율 산출
    .help = 이 플레이어를 상대로 지금의 적들이 따라갈 수 있는 목표와, 그에 맞는 예산 증가율로 바꿉니다.
roster-fitted = 목표와 예산 증가율을 적 목록에 맞췄습니다. 생존율은 따로 조정하세요. 실행 취소로 되돌릴 수 있습니다.
roster-not-fitted = 산출하려면 플레이어와 스폰 풀의 적이 있어야 합니다.
derive-dps = 처치 시간으로 산출
derive-dps-help = 스폰 풀의 평균적인 적을 이 시간에 처치하는 DPS 커브로 바꿉니다.
dps-not-derived = 스폰 풀에 적이 없습니다.
stretch = 전체 길이 맞추기
stretch-help = 런을 이 길이로 바꾸고 등장 구간, 이벤트, 페이즈, 커브 키를 같은 비율로 옮깁니다.

## Figures


headlines = 주요 수치
figure-terms = { $player } { $runs }회 평균. 95% 신뢰 구간 { $low } ~ { $high }, 런 간 표준편차 { $sd }.
rests-on = 가정값에 기댄 수치입니다: { $names }. 실제 값을 입력하면 표시가 사라집니다.
metric-survived = 끝까지 생존
    .help = 플레이어가 끝까지 살아남은 런의 비율입니다.
metric-seconds = 플레이 시간
    .help = 한 런이 이어진 시간입니다.
metric-in_band = 목표 범위 유지율
    .help = 플레이 시간 중 존재 점수가 목표 범위 안에 있던 비율입니다.
metric-spawns = 디렉터 스폰 수
    .help = 디렉터가 스폰한 적의 수입니다. 이벤트는 세지 않습니다.
metric-starved = 예산 부족 비율
    .help = 예산으로 살 적이 없어 스폰하지 못한 체크의 비율입니다.
metric-peak_alive = 최다 동시 등장 수
    .help = 한 번에 살아 있던 적의 최대 수입니다.
metric-longest_gap = 최장 스폰 공백
    .help = 디렉터의 스폰 사이에서 가장 길었던 공백입니다.
metric-end_budget = 종료 시 예산
    .help = 쓰지 않고 남은 예산입니다. 음수는 빚입니다.
metric-forced = 강제 스폰 비율
    .help = 최대 대기 시간이 지나 강제 스폰한 체크의 비율입니다.
metric-idle_broken = 대기 시간 초과 횟수
    .help = 최대 대기 시간이 지났는데도 다음 체크에서 스폰하지 못한 횟수입니다.
metric-damage_taken = 받는 피해
    .help = 회피한 뒤, 회복하기 전을 기준으로 플레이어가 1초에 받는 피해입니다.
by-player = 플레이어별
by-phase = 페이즈별 ({ $player })
enemy-mix = 적 구성 ({ $player })
per-run = 런당
share-of-spawns = 비중
by-event = 이벤트 ({ $player })
time-to-kill = 등장 후 처치까지
cleared = 처치율
event-fired = 발동 시각
    .help = 앞 이벤트에 이어 시작합니다. 런에서 처음 발동한 시각의 평균입니다.
    .never = 미발동
download-figures = CSV로 내려받기
csv-metric = 수치
csv-mean = 평균
csv-low = 95% 신뢰 구간 하한
csv-high = 95% 신뢰 구간 상한
csv-sd = 표준편차

## Timeline


timeline = 타임라인
time-axis = 시간 축
playhead = 재생 위치
time-handle-help = 드래그하거나 방향키로 옮깁니다. Enter를 누르면 직접 입력합니다.
presence = 존재 점수
presence-help = 살아 있는 모든 적의 점수 합입니다. 아래 값은 포인터 또는 재생 위치 기준입니다.
presence-summary = { $runs }회의 존재 점수. 중앙값은 { $time }에 { $peak }까지 오릅니다. 목표 범위 유지율: { $share }.
fit-all = 최고 { $peak }: 전체 보기
fit-target = 목표에 맞춰 보기
legend-target = 목표 ±{ $band }
    .help = 키나 선을 드래그하세요. 차트를 더블클릭하면 키가 추가됩니다.
legend-median = 중앙값
    .help = 진행 중인 런의 절반은 이보다 높고 절반은 낮습니다.
legend-spread = 5–95%
    .help = 진행 중인 런의 90%가 이 안에 있습니다. 런이 끝날수록 흐려집니다.
legend-replay = 현재 리플레이
    .help = 리플레이에 나오는 런 하나입니다. 고리는 플레이어가 죽은 지점입니다.
legend-reach = 도달 범위
    .help = 지금의 예산 증가율로 동적 난이도 조정이 만들 수 있는 범위입니다. 점선 밖의 목표는 따라갈 수 없습니다.
legend-runs = 진행 중인 런
    .help = 이 시점까지 이어진 런의 수입니다.
tracks = 트랙 { $shown }/{ $count }
track-summary = 시간에 따른 { $name }. 범위는 { $least } ~ { $most }.
track-income = 예산 증가율
    .help = 설정한 커브와, 리플레이에서 조정을 거친 실제 값입니다. 누르면 커집니다.
track-budget = 스폰 예산
    .help = 리플레이의 스폰 예산입니다. 누르면 커집니다.
track-interval = 체크 주기
    .help = 리플레이의 체크 주기입니다. 누르면 커집니다.
track-max_idle = 최대 대기 시간
    .help = 강제 스폰 전까지 기다리는 최대 시간입니다. 누르면 커집니다.
track-hp_scale = 적 체력 배율
    .help = 스폰 시 적 체력에 곱하는 배율입니다. 누르면 커집니다.
track-dps = 플레이어 DPS
    .help = 이 플레이어가 대상 하나에 주는 초당 피해량입니다. 누르면 커집니다.
track-health = 플레이어 체력
    .help = 리플레이의 플레이어 체력입니다. 누르면 커집니다.
track-survival = 생존율
    .help = 이 플레이어가 아직 살아 있는 런의 비율입니다. 점선은 다른 플레이어입니다. 누르면 커집니다.
lanes-summary = 적 { $count }종의 등장 구간과 리플레이에서의 스폰. 적 탭에서 표로 볼 수 있습니다.
previous-lanes = 이전 적
next-lanes = 다음 적
lane-page = { $page } / { $pages }쪽
event-lane = 보스와 웨이브
marker-keeping = { $name } { $count }마리 유지
marker-unreached = { $name }: 이 런에서는 미발동
events-summary = 이벤트 { $count }개와 사전 경고. 이벤트 탭에서 표로 볼 수 있습니다.
timeline-csv-help = 타임라인의 수치를 내려받습니다.
csv-seconds = 경과 시간(초)
csv-p5 = 5% 지점
csv-p95 = 95% 지점
csv-reach-least = 도달 범위 하한
csv-reach-most = 도달 범위 상한

## Replay


play = 재생 (Space)
pause = 일시 정지 (Space)
step-back = 이전 판정 (,)
step-forward = 다음 판정 (.)
speed = 재생 속도
replayed-run = 리플레이할 런
pick-typical = 대표
    .help = 생존 시간, 목표 범위 유지율, 실력이 중앙값에 가장 가까운 런입니다.
pick-worst = 최악
    .help = 가장 일찍 죽은 런입니다. 아무도 죽지 않으면 목표 범위를 가장 못 지킨 런입니다.
pick-best = 최고
    .help = 가장 오래 살아남고 목표 범위를 가장 잘 지킨 런입니다.
run-number = 런 번호
run-number-help = 이 시드의 몇 번째 런을 볼지 정합니다. 수정해도 유지되므로 같은 운으로 전후를 비교할 수 있습니다.
arena = 전투 개략도.
arena-status = 적 { $alive } · 체력 { $health }
    .unrecorded = 적이 너무 많아 기록하지 못함 · 체력 { $health }
arena-skill = 실력 { $skill }
arena-skill-help = 이 런에서 플레이어 DPS에 곱해지는 값입니다.
arena-warning = { $seconds }초 후 { $name } 등장
arena-died = { $time }에 플레이어 사망
arena-survived = 끝까지 생존
arena-stalled = { $time }에 중단됨

## Decision log


log = 판정 기록 (최신순)
log-outcome = 판정
log-reason = 이유
log-empty = 아직 기록이 없습니다. 재생해 보세요.
log-cut-short = 이유 (처음 20만 건만 기록)
log-paused = 일시 정지
    .reason = 디렉터를 멈추는 이벤트의 적이 살아 있음.
log-capped = 상한 도달
    .reason = 최대 동시 수 { $cap }마리에 도달.
log-empty_pool = 스폰 풀 비어 있음
    .reason = 등장 구간 안에서 개별 상한이 남은 적이 없음.
log-starved = 예산 부족
    .reason = 예산 { $budget }, 가장 싼 적의 비용 { $cost } ({ $name }).
log-skipped = 건너뜀
    .reason = 난수 { $roll }, 건너뛰기 확률 { $chance } 미만.
log-spawned = { $name } 스폰
log-forced = { $name } 강제 스폰
log-drawn = 예산 내 적 중 가중치 { $share }, { $paid } 지불.
log-idle = 대기 { $idle }, 한도 { $limit }.
log-free = 비용 { $cost } 면제.
log-borrowed = 예산 { $budget }에서 { $cost } 지불(빚).
log-event = 이벤트: { $name }
log-event-free = 시간표에 따라 비용 없이 스폰.
log-event-pausing = 시간표에 따라 스폰. 살아 있는 동안 체크 정지.
log-event-short = { $wanted }마리 중 { $count }마리: 이미 충분히 살아 있거나 적이 없음.
log-steady = 유지
log-stuck = 조정 한계
log-sped-up = 가속
log-slowed-down = 감속
log-under = 목표보다 { $gap } 낮음. 증가율 { $factor }, 주기 { $interval }.
log-over = 목표보다 { $gap } 높음. 증가율 { $factor }, 주기 { $interval }.
